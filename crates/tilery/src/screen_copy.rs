//! Without a graphics card, painting every pixel takes most of a frame. So what stands still is
//! painted once, and copied back from then on.

use std::sync::{Arc, Mutex, PoisonError};

use eframe::egui::epaint::ViewportInPixels;
use eframe::egui::{PaintCallback, Rect, Shape};
use eframe::egui_glow::CallbackFn;
use eframe::glow::{self, HasContext, PixelUnpackData};
use tilery_window::still::StillCache;

/// Shapes, their area, and the pixels in a point.
type Still = (Vec<Shape>, Rect, f32);

pub struct ScreenCopy {
    buffer: Buffer,
    /// What the buffer holds. This is set as it is filled, since not every frame that is laid out is painted.
    copied: Arc<Mutex<Option<Still>>>,
}

#[derive(Clone, Copy)]
struct Buffer {
    framebuffer: glow::Framebuffer,
    texture: glow::Texture,
}

impl ScreenCopy {
    /// Only for Mesa's renderer in software. A graphics card would gain nothing.
    #[allow(unsafe_code, reason = "docs/benchmarks.md has the gain")]
    pub fn if_useful(gl: &glow::Context) -> Option<Self> {
        let can_copy = gl.version().major >= 3 && !gl.version().is_embedded;
        // SAFETY: eframe has made this context current, and these calls take no pointers.
        let buffer = unsafe {
            if !gl.get_parameter_string(glow::RENDERER).contains("llvmpipe") || !can_copy {
                return None;
            }
            Buffer {
                framebuffer: gl.create_framebuffer().ok()?,
                texture: gl.create_texture().ok()?,
            }
        };
        Some(Self { buffer, copied: Arc::default() })
    }
}

impl StillCache for ScreenCopy {
    fn stand_in(&self, mut shapes: Vec<Shape>, area: Rect, pixels_per_point: f32) -> Vec<Shape> {
        let (buffer, copied) = (self.buffer, Arc::clone(&self.copied));
        let still = Some((shapes.clone(), area, pixels_per_point));
        if *copied.lock().unwrap_or_else(PoisonError::into_inner) == still {
            return vec![callback(area, move |gl, pixels| buffer.put_back(gl, pixels))];
        }
        shapes.push(callback(area, move |gl, pixels| {
            buffer.take(gl, pixels);
            copied.lock().unwrap_or_else(PoisonError::into_inner).clone_from(&still);
        }));
        shapes
    }
}

fn callback(
    rect: Rect,
    call: impl Fn(&glow::Context, &ViewportInPixels) + Send + Sync + 'static,
) -> Shape {
    let callback =
        CallbackFn::new(move |info, painter| call(painter.gl(), &info.viewport_in_pixels()));
    PaintCallback { rect, callback: Arc::new(callback) }.into()
}

fn measures(area: &ViewportInPixels) -> [i32; 4] {
    [area.left_px, area.from_bottom_px, area.width_px, area.height_px]
}

#[allow(unsafe_code, reason = "docs/benchmarks.md has the gain")]
impl Buffer {
    fn take(self, gl: &glow::Context, area: &ViewportInPixels) {
        let [x, y, width, height] = measures(area);
        // SAFETY: this is called while egui paints, with the context that made both objects current.
        // No pixels are passed, and egui restores all the state but the framebuffer, which is done here.
        unsafe {
            gl.bind_texture(glow::TEXTURE_2D, Some(self.texture));
            // With the window's own order of colours, and its rows from the top, a copy needs no shader.
            let (internal, format, no_pixels) =
                (glow::RGBA as i32, glow::BGRA, PixelUnpackData::Slice(None));
            gl.tex_image_2d(
                glow::TEXTURE_2D,
                0,
                internal,
                width,
                height,
                0,
                format,
                glow::UNSIGNED_BYTE,
                no_pixels,
            );
            gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, Some(self.framebuffer));
            gl.framebuffer_texture_2d(
                glow::DRAW_FRAMEBUFFER,
                glow::COLOR_ATTACHMENT0,
                glow::TEXTURE_2D,
                Some(self.texture),
                0,
            );
            gl.disable(glow::SCISSOR_TEST);
            gl.blit_framebuffer(
                x,
                y,
                x + width,
                y + height,
                0,
                height,
                width,
                0,
                glow::COLOR_BUFFER_BIT,
                glow::NEAREST,
            );
            gl.bind_framebuffer(glow::FRAMEBUFFER, None);
        }
    }

    fn put_back(self, gl: &glow::Context, area: &ViewportInPixels) {
        let [x, y, width, height] = measures(area);
        // SAFETY: as in `take`.
        unsafe {
            gl.bind_framebuffer(glow::READ_FRAMEBUFFER, Some(self.framebuffer));
            gl.disable(glow::SCISSOR_TEST);
            gl.blit_framebuffer(
                0,
                height,
                width,
                0,
                x,
                y,
                x + width,
                y + height,
                glow::COLOR_BUFFER_BIT,
                glow::NEAREST,
            );
            gl.bind_framebuffer(glow::FRAMEBUFFER, None);
        }
    }
}
