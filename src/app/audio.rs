//! Sound, on a thread of its own, so that a slow or missing device never holds the window up.

use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, BufferSize, StreamError};
use std::collections::HashMap;
use std::io::Cursor;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use rodio::buffer::SamplesBuffer;
use rodio::mixer::{Mixer, mixer};
use rodio::source::{LimitSettings, UniformSourceIterator, Zero, from_iter};
use rodio::{
    ChannelCount, Decoder, DeviceSinkBuilder, MixerDeviceSink, Player, SampleRate, Source,
};

use crate::level::Place;
use crate::store::settings::Settings;
use crate::ui::Voices;
use crate::view::{Sound, resource};

/// The device holds two buffers, so a sound is at most twice this late.
const BUFFERS_A_SECOND: u32 = 100;
const REOPEN_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
enum Order {
    /// From the device that was opened at this moment.
    DeviceLost(Instant),
    Effect(Sound, f32),
    /// With none, the piece waits where it is.
    Music(Option<Place>, f32),
}

pub struct Audio {
    orders: Sender<Order>,
    music: Option<(Option<Place>, f32)>,
}

impl Audio {
    pub fn start() -> Self {
        let (orders, queue) = channel();
        let from_device = orders.clone();
        std::thread::spawn(move || play_orders(&queue, &from_device));
        Self { orders, music: None }
    }

    /// With no device the game is silent.
    pub fn play(&mut self, sounds: &[Sound], place: Option<Place>, settings: &Settings) {
        let (effects, music) =
            (settings.effects_volume.gain(), (place, settings.music_volume.gain()));
        let change =
            (self.music.replace(music) != Some(music)).then_some(Order::Music(music.0, music.1));
        for order in sounds.iter().map(|&sound| Order::Effect(sound, effects)).chain(change) {
            let _ = self.orders.send(order);
        }
    }
}

/// Plays the orders, on whichever device there is. One that is missing or lost is looked for again.
fn play_orders(queue: &Receiver<Order>, orders: &Sender<Order>) {
    let (mut speaker, mut tried, mut music) = (Speaker::open(orders), Instant::now(), None);
    let mut was_lost = false;
    loop {
        // A machine that has never had a device is not woken to look for one.
        let order = if was_lost && speaker.is_none() {
            queue.recv_timeout(REOPEN_AFTER).ok()
        } else {
            queue.recv().ok()
        };
        match order {
            Some(Order::DeviceLost(opened)) => {
                was_lost |= speaker.take_if(|speaker| speaker.opened == opened).is_some()
            }
            Some(Order::Music(..)) => music = order,
            _ => {}
        }
        if let (Some(speaker), Some(order)) = (&mut speaker, order) {
            speaker.obey(order);
        } else if speaker.is_none() && tried.elapsed() >= REOPEN_AFTER {
            (speaker, tried) = (Speaker::open(orders), Instant::now());
            if let (Some(speaker), Some(music)) = (&mut speaker, music) {
                speaker.obey(music);
            }
        }
    }
}

struct Speaker {
    device: MixerDeviceSink,
    mixer: Mixer,
    music: Option<(Place, Player)>,
    effects: HashMap<&'static str, Option<SamplesBuffer>>,
    voices: Voices,
    opened: Instant,
}

impl Speaker {
    fn open(orders: &Sender<Order>) -> Option<Self> {
        // Otherwise ALSA fills the terminal with its reasons for there being no device.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();
        let (output, opened, orders) =
            (cpal::default_host().default_output_device()?, Instant::now(), orders.clone());
        let buffer = BufferSize::Fixed(
            output.default_output_config().ok()?.sample_rate() / BUFFERS_A_SECOND,
        );
        let on_error = move |error| {
            if !matches!(error, StreamError::BufferUnderrun) {
                let _ = orders.send(Order::DeviceLost(opened));
                // The device's thread would otherwise report it again at once, for ever.
                std::thread::sleep(Duration::from_millis(50));
            }
        };
        let builder = DeviceSinkBuilder::from_device(output)
            .ok()?
            .with_buffer_size(buffer)
            .with_error_callback(on_error);
        let mut device = builder.open_sink_or_fallback().ok()?;
        device.log_on_drop(false);
        let (channels, rate) = (device.config().channel_count(), device.config().sample_rate());
        let (mixer, mixed) = mixer(channels, rate);
        // A mixer with nothing to play ends.
        mixer.add(Zero::new(channels, rate));
        device.mixer().add(
            mixed.limit(
                LimitSettings::default()
                    .with_threshold(Voices::CEILING)
                    .with_attack(Duration::from_micros(100)),
            ),
        );
        Some(Self {
            device,
            mixer,
            music: None,
            effects: HashMap::new(),
            voices: Voices::default(),
            opened,
        })
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::DeviceLost(_) => {}
            Order::Effect(sound, volume) => {
                let Some(samples) =
                    self.effects.entry(sound.name).or_insert_with(|| effect(sound.name))
                else {
                    return;
                };
                if self.voices.admit(
                    sound,
                    samples.total_duration().unwrap_or_default(),
                    self.opened.elapsed(),
                ) {
                    self.mixer.add(
                        samples
                            .clone()
                            .speed(sound.speed(fastrand::f32()))
                            .amplify(sound.volume * volume),
                    );
                }
            }
            Order::Music(place, volume) => {
                if let Some(place) = place.filter(|&place| {
                    self.music.as_ref().is_none_or(|(playing, _)| *playing != place)
                }) {
                    let player = Player::connect_new(&self.mixer);
                    let config = self.device.config();
                    if let Some(piece) =
                        music_loop(place, config.channel_count(), config.sample_rate())
                    {
                        player.append(piece.fade_in(Voices::FADE_IN));
                    }
                    self.music = Some((place, player));
                }
                if let Some((_, player)) = &self.music {
                    player.set_volume(volume);
                    if place.is_some() && volume > 0.0 { player.play() } else { player.pause() }
                }
            }
        }
    }
}

fn effect(name: &str) -> Option<SamplesBuffer> {
    let sound = Decoder::new(Cursor::new(resource(&format!("sounds/{name}.wav"))?)).ok()?;
    Some(SamplesBuffer::new(sound.channels(), sound.sample_rate(), sound.collect::<Vec<_>>()))
}

/// For ever, and already as the device wants it.
pub fn music_loop(
    place: Place,
    channels: ChannelCount,
    rate: SampleRate,
) -> Option<impl Source + Send> {
    let decode = move || {
        let bytes = resource(&format!("music/{}.ogg", place.music()))?;
        // Told the length, it trims the last packet's padding, which would be a hiccup in the loop.
        let builder = Decoder::builder().with_byte_len(bytes.len() as u64).with_seekable(true);
        builder.with_data(Cursor::new(bytes)).build().ok()
    };
    let first = decode()?;
    // Rodio's resampler starts afresh, with a click, at each packet. A mixer has no packets.
    let (input, unbroken) = mixer(first.channels(), first.sample_rate());
    input.add(from_iter(std::iter::once(first).chain(std::iter::from_fn(decode))));
    Some(UniformSourceIterator::new(unbroken, channels, rate))
}
