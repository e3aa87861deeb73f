//! The desktop's own dialogs for opening and saving a file. The game goes on while one is up.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use ggez::winit::event_loop::EventLoopProxy;
use rfd::AsyncFileDialog;

use crate::desktop::Folder;
use crate::store::{Files, Name, News};

/// Nobody cancels this fast, so a dialog that ends sooner never came up.
const TOO_SOON: Duration = Duration::from_millis(300);

pub enum Answer {
    Chosen(Name),
    News(News),
    Cancelled,
}

pub struct Dialogs {
    answers: (Sender<Answer>, Receiver<Answer>),
    window: EventLoopProxy<()>,
    is_open: bool,
}

/// The dialog asks before replacing, but a click on the wrong file and one on *Replace* are easily made.
fn save(chosen: &Name, offered: &str, bytes: &[u8]) -> News {
    let files = Files::new(Folder::default());
    if files.exists(chosen) && !chosen.has_extension(offered.rsplit('.').next().unwrap_or_default())
    {
        return News::NotReplaced(files.describe(chosen));
    }
    files
        .write(chosen, bytes)
        .map_or_else(News::NotGiven, |()| News::SavedAs(files.describe(chosen)))
}

impl Dialogs {
    pub fn new(window: EventLoopProxy<()>) -> Self {
        Self { answers: channel(), window, is_open: false }
    }

    pub fn open(&mut self) {
        if !self.is_open {
            self.ask(AsyncFileDialog::new().pick_file(), Answer::Chosen);
        }
    }

    pub fn give(&mut self, offered: String, bytes: Vec<u8>) {
        if !self.is_open {
            self.ask(AsyncFileDialog::new().set_file_name(&offered).save_file(), move |name| {
                Answer::News(save(&name, &offered, &bytes))
            });
        }
    }

    fn ask(
        &mut self,
        dialog: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
        then: impl FnOnce(Name) -> Answer + Send + 'static,
    ) {
        let (answers, window, asked) =
            (self.answers.0.clone(), self.window.clone(), Instant::now());
        self.is_open = true;
        std::thread::spawn(move || {
            let answer = match pollster::block_on(dialog) {
                Some(file) => then(Name::Outside(file.into())),
                None if asked.elapsed() < TOO_SOON => Answer::News(News::NoDialog),
                None => Answer::Cancelled,
            };
            let _ = (answers.send(answer), window.send_event(()));
        });
    }

    pub fn next(&mut self) -> Option<Answer> {
        self.answers.1.try_recv().ok().inspect(|_| self.is_open = false)
    }
}
