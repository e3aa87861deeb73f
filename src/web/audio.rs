//! Sound, through Web Audio. A browser allows it only once the player has pressed something.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    AudioBuffer, AudioBufferSourceNode, AudioContext, AudioContextState, AudioNode,
    AudioScheduledSourceNode, GainNode,
};

use super::dom::uptime;
use super::fetching::Fetcher;
use crate::level::Place;
use crate::store::settings::Settings;
use crate::ui::Voices;
use crate::view::{Sound, resource};

#[derive(Default)]
struct Playing(RefCell<Option<AudioBufferSourceNode>>);

impl Drop for Playing {
    fn drop(&mut self) {
        if let Some(source) = self.0.take() {
            let _ = AudioScheduledSourceNode::stop(&source);
        }
    }
}

pub struct Audio {
    context: AudioContext,
    fetcher: Fetcher,
    limiter: AudioNode,
    music_volume: GainNode,
    /// The piece that is wanted. It plays for as long as this holds it.
    music: Option<(&'static str, Rc<Playing>)>,
    /// Each is None while it is being decoded.
    effects: BTreeMap<&'static str, Rc<RefCell<Option<AudioBuffer>>>>,
    voices: Voices,
    is_silenced: bool,
}

async fn decode_sound(context: &AudioContext, bytes: &[u8]) -> Result<AudioBuffer, JsValue> {
    Ok(JsFuture::from(context.decode_audio_data(&Uint8Array::from(bytes).buffer())?)
        .await?
        .unchecked_into())
}

fn source(
    context: &AudioContext,
    buffer: &AudioBuffer,
    into: &AudioNode,
) -> Result<AudioBufferSourceNode, JsValue> {
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(buffer));
    source.connect_with_audio_node(into)?;
    source.start().map(|()| source)
}

impl Audio {
    pub fn new(fetcher: Fetcher) -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let (limiter, music_volume) =
            (context.create_dynamics_compressor()?, context.create_gain()?);
        for (setting, value) in [
            (limiter.threshold(), Voices::CEILING),
            (limiter.knee(), 0.0),
            (limiter.ratio(), 20.0),
            (limiter.attack(), 0.0),
        ] {
            setting.set_value(value);
        }
        music_volume
            .connect_with_audio_node(&limiter)?
            .connect_with_audio_node(&context.destination())?;
        Ok(Self {
            context,
            fetcher,
            limiter: limiter.into(),
            music_volume,
            music: None,
            effects: BTreeMap::new(),
            voices: Voices::default(),
            is_silenced: false,
        })
    }

    /// With no place, as in the background, everything waits where it is.
    pub fn play(
        &mut self,
        sounds: &[Sound],
        place: Option<Place>,
        settings: &Settings,
    ) -> Result<(), JsValue> {
        let was_silenced = std::mem::replace(&mut self.is_silenced, place.is_none());
        let Some(place) = place else {
            return if was_silenced { Ok(()) } else { self.context.suspend().map(drop) };
        };
        if self.context.state() != AudioContextState::Running {
            return self.context.resume().map(drop);
        }
        self.music_volume.gain().set_value(settings.music_volume.gain());
        if settings.music_volume.get() > 0
            && self.music.as_ref().is_none_or(|(piece, _)| *piece != place.music())
        {
            self.start_music(place.music())?;
        }
        if settings.effects_volume.get() > 0 && self.fetcher.want("sounds") == Ok(true) {
            sounds
                .iter()
                .try_for_each(|&sound| self.play_effect(sound, settings.effects_volume.gain()))?;
        }
        Ok(())
    }

    fn start_music(&mut self, piece: &'static str) -> Result<(), JsValue> {
        let fader = self.context.create_gain()?;
        fader.connect_with_audio_node(&self.music_volume)?;
        let playing = self.music.insert((piece, Rc::default())).1.clone();
        let (context, fetcher) = (self.context.clone(), self.fetcher.clone());
        let start = async move {
            let buffer =
                decode_sound(&context, &fetcher.bytes(&format!("music/{piece}.ogg")).await?)
                    .await?;
            fader.gain().set_value_at_time(0.0, context.current_time())?;
            fader.gain().linear_ramp_to_value_at_time(
                1.0,
                context.current_time() + Voices::FADE_IN.as_secs_f64(),
            )?;
            playing.0.replace(Some(
                source(&context, &buffer, &fader).inspect(|source| source.set_loop(true))?,
            ));
            Ok::<_, JsValue>(())
        };
        // Where it cannot be fetched or decoded there is no music, and the game goes on.
        spawn_local(async { _ = start.await });
        Ok(())
    }

    fn play_effect(&mut self, sound: Sound, volume: f32) -> Result<(), JsValue> {
        let (context, is_new) = (self.context.clone(), !self.effects.contains_key(sound.name));
        let decoded = self.effects.entry(sound.name).or_default().clone();
        let length = decoded.borrow().as_ref().map_or(0.0, AudioBuffer::duration);
        if !self.voices.admit(sound, Duration::from_secs_f64(length), uptime()) && !is_new {
            return Ok(());
        }
        let gain = context.create_gain()?;
        gain.gain().set_value(sound.volume * volume);
        gain.connect_with_audio_node(&self.limiter)?;
        spawn_local(async move {
            if is_new {
                let bytes = resource(&format!("sounds/{}.wav", sound.name)).unwrap_or_default();
                decoded.replace(decode_sound(&context, &bytes).await.ok());
            }
            if let Some(Ok(source)) =
                decoded.borrow().as_ref().map(|buffer| source(&context, buffer, &gain))
            {
                source.playback_rate().set_value(sound.speed(js_sys::Math::random() as f32));
            }
        });
        Ok(())
    }
}
