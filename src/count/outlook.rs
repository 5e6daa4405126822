use crate::rules::Position;
pub(super) fn is_hopeless(position: &Position, _calls: f64, _memory_mb: u32) -> bool {
    super::sweep::goal_count(position) > 1000
}
