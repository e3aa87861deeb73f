//! Asking the system what is marked on the keys. X11 tells; elsewhere the game learns from presses.

use ggez::winit::event_loop::EventLoop;
use keyboard_types::Code;

use crate::ui::Input;

pub struct LayoutSource {
    #[cfg(target_os = "linux")]
    x11: Option<x11rb::rust_connection::RustConnection>,
    known: Vec<(Code, char)>,
}

impl LayoutSource {
    pub fn open(_event_loop: &EventLoop<()>) -> Self {
        Self {
            #[cfg(target_os = "linux")]
            x11: x11::connect(_event_loop),
            known: Vec::new(),
        }
    }

    pub fn may_have_changed(&self, input: &Input) -> bool {
        match input {
            Input::Focus(true) => true,
            Input::Key(key, true) => self
                .known
                .iter()
                .any(|&(place, types)| place == key.place && key.types != Some(types)),
            _ => false,
        }
    }

    pub fn read(&mut self) -> Option<Input> {
        #[cfg(target_os = "linux")]
        {
            self.known = x11::marks(self.x11.as_ref()?)?;
        }
        (!self.known.is_empty()).then(|| Input::Layout(self.known.clone()))
    }
}

#[cfg(target_os = "linux")]
mod x11 {
    use ggez::winit::keyboard::PhysicalKey;
    use ggez::winit::platform::scancode::PhysicalKeyExtScancode;
    use ggez::winit::platform::x11::EventLoopExtX11;
    use x11rb::protocol::xkb::{ConnectionExt, ID, MapPart, VMod};
    use x11rb::rust_connection::RustConnection;

    use super::{Code, EventLoop};
    use crate::app::devices::code_of;

    pub fn connect(event_loop: &EventLoop<()>) -> Option<RustConnection> {
        let (x11, _) = event_loop.is_x11().then(|| x11rb::connect(None).ok())??;
        x11.xkb_use_extension(1, 0).ok()?.reply().ok()?;
        Some(x11)
    }

    /// What each key of the main block types with no modifier, in the layout that is active.
    pub fn marks(x11: &RustConnection) -> Option<Vec<(Code, char)>> {
        /// X's key codes are the kernel's plus this.
        const SHIFTED_BY: u32 = 8;
        const MAIN_BLOCK: std::ops::RangeInclusive<u32> = 2..=53;
        let keyboard = ID::USE_CORE_KBD.into();
        let group = u8::from(x11.xkb_get_state(keyboard).ok()?.reply().ok()?.group);
        let none = MapPart::default();
        let map = x11.xkb_get_map(
            keyboard,
            MapPart::KEY_SYMS,
            none,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            VMod::default(),
            0,
            0,
            0,
            0,
            0,
            0,
        );
        let map = map.ok()?.reply().ok()?;
        let keys = (u32::from(map.first_key_sym) - SHIFTED_BY..).zip(map.map.syms_rtrn?);
        let marks = keys.filter(|(scancode, _)| MAIN_BLOCK.contains(scancode)).filter_map(
            |(scancode, key)| {
                let group = group.checked_rem(key.group_info & 0xf)?;
                let types = xkeysym::Keysym::new(*key.syms.get(usize::from(group * key.width))?)
                    .key_char()?;
                Some((code_of(PhysicalKey::from_scancode(scancode))?, types))
                    .filter(|_| !types.is_control())
            },
        );
        Some(marks.collect())
    }
}
