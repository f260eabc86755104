//! The window and its keyboard.

use std::error::Error;
use std::num::NonZero;
use std::rc::Rc;
use std::time::{Duration, Instant};

use kata_games::platformer::{Options, Percent, Resolution};
use softbuffer::{Context, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{ElementState, KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::PhysicalKey;
use winit::window::{Fullscreen, Window, WindowId};

use crate::app::App;
use crate::canvas::Canvas;

const FRAME: Duration = Duration::from_micros(16_667);

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Plays until he quits.
pub fn run(app: App) -> Outcome {
    let mut handler = Handler {
        app,
        display: None,
        last_frame: Instant::now(),
        outcome: Ok(()),
    };
    EventLoop::new()?.run_app(&mut handler)?;
    handler.outcome
}

struct Handler {
    app: App,
    display: Option<Display>,
    last_frame: Instant,
    outcome: Outcome,
}

impl Handler {
    /// A key is known by its place, so the keys work under any layout. winit calls the places by
    /// their W3C `code` names, but for the two that have the system's logo.
    fn key(&mut self, event: &KeyEvent, is_synthetic: bool) {
        let PhysicalKey::Code(code) = event.physical_key else {
            return;
        };
        let key = format!("{code:?}").replace("Super", "Meta");
        match event.state {
            ElementState::Released => self.app.release(&key),
            // It was down before this window got the keyboard.
            ElementState::Pressed if is_synthetic => {}
            ElementState::Pressed if event.repeat => self.app.repeat(&key),
            ElementState::Pressed => self.app.press(&key),
        }
    }

    fn frame(&mut self, events: &ActiveEventLoop) -> Outcome {
        let now = Instant::now();
        self.app.advance(now - self.last_frame);
        self.last_frame = now;
        let display = match &mut self.display {
            Some(display) => display,
            none => none.insert(Display::open(events, self.app.game().options())?),
        };
        display.follow(self.app.game().options());
        display.show(&self.app)
    }
}

impl ApplicationHandler for Handler {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::KeyboardInput {
                event,
                is_synthetic,
                ..
            } => self.key(&event, is_synthetic),
            WindowEvent::CloseRequested => self.app.quit(),
            _ => {}
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if self.outcome.is_ok() && self.last_frame.elapsed() >= FRAME {
            self.outcome = self.frame(events);
        }
        if self.outcome.is_err() || self.app.game().is_over() {
            events.exit();
        }
        events.set_control_flow(ControlFlow::WaitUntil(self.last_frame + FRAME));
    }
}

struct Display {
    surface: Surface<Rc<Window>, Rc<Window>>,
    canvas: Canvas,
    /// The size that the window was last asked for, so that the player can still resize it.
    size: Option<Resolution>,
    is_fullscreen: bool,
}

impl Display {
    fn open(events: &ActiveEventLoop, options: &Options) -> Outcome<Self> {
        let attributes = Window::default_attributes()
            .with_title("Sword and Shield")
            .with_inner_size(pixels(options.resolution()));
        let window = Rc::new(events.create_window(attributes)?);
        Ok(Self {
            surface: Surface::new(&Context::new(window.clone())?, window)?,
            canvas: Canvas::new(),
            size: Some(options.resolution()),
            is_fullscreen: false,
        })
    }

    fn follow(&mut self, options: &Options) {
        let (window, size) = (self.surface.window(), options.resolution());
        if self.is_fullscreen != options.is_fullscreen() {
            (self.is_fullscreen, self.size) = (options.is_fullscreen(), None);
            window.set_fullscreen(self.is_fullscreen.then_some(Fullscreen::Borderless(None)));
        } else if !self.is_fullscreen && self.size.replace(size) != Some(size) {
            let _ = window.request_inner_size(pixels(size));
        }
    }

    /// Draws the picture as large as fits, between black bars.
    fn show(&mut self, app: &App) -> Outcome {
        let PhysicalSize { width, height } = self.surface.window().inner_size();
        let Some((across, down)) = NonZero::new(width).zip(NonZero::new(height)) else {
            return Ok(()); // It is minimised.
        };
        self.canvas.fit(width, height);
        app.draw(&mut self.canvas);

        self.surface.resize(across, down)?;
        let mut screen = self.surface.buffer_mut()?;
        screen.fill(0);
        let picture = self.canvas.picture();
        let left = (width - picture.width()) as usize / 2;
        let top = (height - picture.height()) as usize / 2;
        let light = lighting(app.game().options().brightness());
        let lit = |level: u8| light[usize::from(level)];
        let rows = picture.pixels().chunks(picture.width() as usize);
        for (line, row) in screen.chunks_mut(width as usize).skip(top).zip(rows) {
            for (dot, pixel) in line[left..].iter_mut().zip(row) {
                *dot = lit(pixel.red()) << 16 | lit(pixel.green()) << 8 | lit(pixel.blue());
            }
        }
        Ok(screen.present()?)
    }
}

fn pixels(resolution: Resolution) -> PhysicalSize<u16> {
    PhysicalSize::new(resolution.width(), resolution.height())
}

/// What each level of red, green or blue becomes. A brightness of 50% changes none.
fn lighting(brightness: Percent) -> [u32; 256] {
    let gamma = 1.5 - f32::from(brightness.get()) / 100.0;
    std::array::from_fn(|level| ((level as f32 / 255.0).powf(gamma) * 255.0).round() as u32)
}
