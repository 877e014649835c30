//! Links as QR codes.

use anyhow::Result;
use qrcode::render::svg;
use qrcode::{Color, QrCode};
use tilery_session::crossword::shared::Code;

pub fn cells(text: &str) -> Result<Code> {
    let code = QrCode::new(text)?;
    let is_dark = code.to_colors().into_iter().map(|color| color == Color::Dark).collect();
    Ok(Code { side: code.width(), is_dark })
}

pub fn as_svg(text: &str) -> Result<String> {
    Ok(QrCode::new(text)?.render::<svg::Color>().build())
}
