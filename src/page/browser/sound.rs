//! Short synthesised sounds, and vibrations.

use crate::page::shared::{GameEnding, Sound};
use gloo::utils::window;
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState};

#[wasm_bindgen]
extern "C" {
    // Most browsers have no `navigator.vibrate`, so the call may throw.
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(pattern: Vec<u32>) -> Result<bool, JsValue>;

    // `navigator.mediaDevices` is missing on pages served without HTTPS, so the call may throw.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "mediaDevices"], js_name = enumerateDevices)]
    fn list_devices() -> Result<js_sys::Promise, JsValue>;
}

/// Starts Chromium's audio service in the background by listing the media devices, and ignores the
/// list. Otherwise Chromium starts the service at the first sound, which stalls the page for up to
/// 0.15 s.
pub fn warm_up_audio() {
    super::dom::on_promise_settled(list_devices(), |_| {});
}

/// A note's starting pitch and final pitch in hertz, then its delay and its duration in seconds.
type Note = (f32, f32, f64, f64);

#[derive(Default)]
pub struct SoundPlayer(Option<AudioContext>);

impl SoundPlayer {
    pub fn play(&mut self, sound: Sound) {
        let (notes, pattern) = match sound {
            Sound::Refusal => (vec![(150.0, 110.0, 0.0, 0.16)], vec![25, 50, 25]),
            Sound::CheckerDrop(rows, ending) => {
                // The seconds until the falling checker lands, which must match the animation in
                // `styles/board.css`.
                let landing_seconds = 0.1 + 0.03 * rows as f64;
                let mut notes = vec![
                    (620.0, 210.0, landing_seconds, 0.07),
                    (520.0, 260.0, landing_seconds + 0.1, 0.03),
                ];
                let tune: &[f32] = match ending {
                    Some(GameEnding::Win) => &[523.3, 659.3, 784.0, 1046.5],
                    Some(GameEnding::Loss) => &[392.0, 311.1, 261.6],
                    Some(GameEnding::Draw) => &[440.0, 440.0],
                    None => &[],
                };
                notes.extend(tune.iter().zip(0..).map(|(&pitch, beat)| {
                    (
                        pitch,
                        pitch,
                        landing_seconds + 0.25 + 0.11 * f64::from(beat),
                        0.25,
                    )
                }));
                let landing_ms = (1000.0 * landing_seconds) as u32;
                let pattern = [0, landing_ms, 12, 240, 60];
                (notes, pattern[..ending.map_or(3, |_| 5)].to_vec())
            }
        };
        // Browsers let audio start only just after a user gesture. At any other time they would
        // queue the notes and later play them all at once, so the sound is skipped.
        let activation = js_sys::Reflect::get(&window().navigator(), &"userActivation".into());
        let is_active =
            activation.and_then(|state| js_sys::Reflect::get(&state, &"isActive".into()));
        let is_running =
            (self.0.as_ref()).is_some_and(|audio| audio.state() == AudioContextState::Running);
        if is_running || is_active != Ok(JsValue::FALSE) {
            vibrate(pattern).ok();
            self.play_notes(&notes).ok();
        }
    }

    fn play_notes(&mut self, notes: &[Note]) -> Result<(), JsValue> {
        let audio = match &self.0 {
            Some(audio) => audio,
            None => self.0.insert(AudioContext::new()?),
        };
        _ = audio.resume()?;
        for &(start_pitch, end_pitch, delay, duration) in notes {
            let start = audio.current_time() + delay;
            let (oscillator, volume) = (audio.create_oscillator()?, audio.create_gain()?);
            let (pitch, gain, end) = (oscillator.frequency(), volume.gain(), start + duration);
            pitch.set_value_at_time(start_pitch, start)?;
            pitch.exponential_ramp_to_value_at_time(end_pitch, end)?;
            gain.set_value_at_time(0.16, start)?;
            gain.exponential_ramp_to_value_at_time(0.001, end)?;
            oscillator.connect_with_audio_node(&volume)?;
            volume.connect_with_audio_node(&audio.destination())?;
            oscillator.start_with_when(start)?;
            oscillator.stop_with_when(end)?;
        }
        Ok(())
    }
}
