//! An X server of our own, with the real game on it.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use deadweight::desktop::Folder;
use deadweight::store::{Files, Replay, names};
use glam::IVec2;
use image::RgbaImage;
use tempfile::TempDir;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

/// Far more than anything takes; it only keeps a failure from hanging.
const PATIENCE: Duration = Duration::from_secs(60);

const MAGENTA: [u8; 4] = [255, 0, 255, 255];

/// Ended with the test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Screen {
    game: Option<Process>,
    window: String,
    display: String,
    compositor: Option<Process>,
    server: Process,
    home: TempDir,
    /// Software drawing takes every core, so the tests go one at a time.
    _turn: MutexGuard<'static, ()>,
}

#[track_caller]
pub fn wait_until(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "it never came about");
        std::thread::sleep(Duration::from_millis(40));
    }
}

impl Screen {
    pub fn new() -> Self {
        Self::of_size("1600x900")
    }

    pub fn of_size(size: &str) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(|failed| failed.into_inner());
        let arguments = format!("-displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset");
        let server = Command::new("Xvfb")
            .args(arguments.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Process(server.expect("Xvfb is needed; ./test installs it"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let home = TempDir::new().unwrap();
        let screen = Self {
            game: None,
            window: String::new(),
            compositor: None,
            display: format!(":{number}"),
            server,
            home,
            _turn: turn,
        };
        screen.write(
            "settings.toml",
            "language = 'en'\nscale = 1\nmusic_volume = 0\neffects_volume = 0\ncards = false",
        );
        screen
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    /// `line` is split at spaces.
    pub fn command(&self, program: &str, line: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(line.split_whitespace())
            .current_dir(self.home.path())
            .env_remove("WAYLAND_DISPLAY");
        command
            .env("XDG_RUNTIME_DIR", self.home.path())
            .env("DISPLAY", &self.display)
            .env("DEADWEIGHT_HOME", self.home.path());
        command
    }

    pub fn deadweight(&self, line: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_deadweight"), line)
    }

    pub fn start(&mut self, line: &str) {
        self.start_command(self.deadweight(line));
    }

    /// Returns once it has drawn something.
    pub fn start_command(&mut self, mut command: Command) {
        self.game = Some(Process(command.spawn().unwrap()));
        wait_until(|| {
            self.window = self.xdotool("search --onlyvisible --name Deadweight");
            !self.window.is_empty()
        });
        self.on_window("windowfocus --sync", "");
        wait_until(|| self.picture().pixels().any(|pixel| pixel.0[0] > 200));
    }

    /// Starts Weston over the whole screen, at twice the usual scale and with nothing but a magenta
    /// background, and the game in that. The picture is then Weston's.
    pub fn start_under_wayland(&mut self, line: &str) {
        self.write(
            "weston.ini",
            "[shell]\npanel-position=none\nbackground-color=0xffff00ff\nstartup-animation=none",
        );
        let options = "--backend=x11-backend.so --width=800 --height=450 --scale=2 --socket=wayland --idle-time=0";
        let mut weston = self.command("weston", options);
        weston.arg(format!("--config={}", self.path("weston.ini").display())).stderr(Stdio::null());
        self.compositor =
            Some(Process(weston.spawn().expect("weston is needed; ./test installs it")));
        wait_until(|| {
            self.window = self.xdotool("search --onlyvisible --class weston");
            !self.window.is_empty() && self.picture().get_pixel(400, 99).0 == MAGENTA
        });
        self.on_window("windowfocus --sync", "");
        self.game = Some(Process(
            self.deadweight(line)
                .env_remove("DISPLAY")
                .env("WAYLAND_DISPLAY", "wayland")
                .spawn()
                .unwrap(),
        ));
    }

    /// Whether it was a success.
    pub fn wait_for_exit(&mut self) -> bool {
        let Process(game) = self.game.as_mut().unwrap();
        wait_until(|| game.try_wait().unwrap().is_some());
        game.wait().unwrap().success()
    }

    pub fn signal(&self, name: &str) {
        let game = self.game.as_ref().unwrap().0.id();
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -s {name} {game}")])
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn unplug(&mut self) {
        self.server.0.kill().unwrap();
    }

    pub fn xdotool(&self, line: &str) -> String {
        let output =
            self.command("xdotool", line).output().expect("xdotool is needed; ./test installs it");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    pub fn on_window(&self, verb: &str, rest: &str) -> String {
        self.xdotool(&format!("{verb} {} {rest}", self.window))
    }

    /// In the window's pixels.
    pub fn point_at(&self, at: IVec2) {
        self.on_window("mousemove --window", &format!("{} {}", at.x, at.y));
    }

    pub fn click(&self, x: i32, y: i32) {
        self.point_at(IVec2::new(x, y));
        self.xdotool("click 1");
    }

    #[track_caller]
    pub fn wait_for_title(&self, part: &str) {
        wait_until(|| self.on_window("getwindowname", "").contains(part));
    }

    /// Waits for `last.dwr` to be of a run with so many turns.
    #[track_caller]
    pub fn last_run(&self, turns: usize) -> Replay {
        let load = || Replay::load(&Files::new(Folder::at(self.home.path())), &names::last());
        wait_until(|| load().is_ok_and(|replay| replay.recording.turns.len() == turns));
        load().unwrap()
    }

    pub fn picture(&self) -> RgbaImage {
        let (server, _) = x11rb::connect(Some(&self.display)).unwrap();
        let window = self.window.parse().unwrap();
        let mut taken = None;
        // It may be resized between the two requests.
        wait_until(|| {
            let size = server.get_geometry(window).unwrap().reply().unwrap();
            let image =
                server.get_image(ImageFormat::Z_PIXMAP, window, 0, 0, size.width, size.height, !0);
            taken = image.unwrap().reply().ok().map(|image| (size, image));
            taken.is_some()
        });
        let (size, image) = taken.unwrap();
        let pixels = image
            .data
            .as_chunks()
            .0
            .iter()
            .flat_map(|&[blue, green, red, _]| [red, green, blue, 255]);
        RgbaImage::from_raw(size.width.into(), size.height.into(), pixels.collect()).unwrap()
    }
}
