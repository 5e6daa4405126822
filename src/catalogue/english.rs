//! The English catalogue, which is compiled in.

/// The text of every file in `locales/en/`. A test checks that none is missing.
pub(super) const FILES: &[&str] = &[
    include_str!("../../locales/en/analysis.ftl"),
    include_str!("../../locales/en/analysis-screen.ftl"),
    include_str!("../../locales/en/check.ftl"),
    include_str!("../../locales/en/common.ftl"),
    include_str!("../../locales/en/course.ftl"),
    include_str!("../../locales/en/editor.ftl"),
    include_str!("../../locales/en/explanations.ftl"),
    include_str!("../../locales/en/friend.ftl"),
    include_str!("../../locales/en/game.ftl"),
    include_str!("../../locales/en/learn.ftl"),
    include_str!("../../locales/en/notes.ftl"),
    include_str!("../../locales/en/openings.ftl"),
    include_str!("../../locales/en/page.ftl"),
    include_str!("../../locales/en/reader.ftl"),
    include_str!("../../locales/en/review.ftl"),
    include_str!("../../locales/en/saved.ftl"),
    include_str!("../../locales/en/start.ftl"),
    include_str!("../../locales/en/tree.ftl"),
    include_str!("../../locales/en/tutor.ftl"),
];
