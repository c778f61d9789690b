//! A picture's pixels: turning them, and telling an emoji from a word.

use std::io::Cursor;

use image::imageops::FilterType;
use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgba,
};
use takhrij_messages::msg;

use super::lines::Word;
use crate::documents::{DocumentError, Result, refuse};

/// Twice a phone's photograph.
const MOST_PIXELS: u64 = 100_000_000;
/// Two hues differ by more than this.
const HUE_STEP: i32 = 60;

pub(super) struct Picture<'a> {
    pixels: DynamicImage,
    /// The file, if every Tesseract reads it as it is meant to be seen.
    file: Option<&'a [u8]>,
}

fn damaged(_: impl Into<ImageError>) -> DocumentError {
    DocumentError(msg!(picture_damaged))
}

impl<'a> Picture<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self> {
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(damaged)?;
        let is_webp = reader.format() == Some(ImageFormat::WebP);
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MOST_PIXELS {
            return refuse(msg!(picture_too_large, millions = MOST_PIXELS as usize / 1_000_000));
        }
        // A camera stores a photograph as its sensor lay, and notes how to turn it.
        let orientation = decoder.orientation().map_err(damaged)?;
        let is_upright = orientation == image::metadata::Orientation::NoTransforms;
        let mut pixels = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        pixels.apply_orientation(orientation);
        Ok(Self { pixels, file: (is_upright && !is_webp).then_some(bytes) })
    }

    /// As a file for Tesseract.
    pub(super) fn file(&self) -> Result<Vec<u8>> {
        self.file.map_or_else(|| png(&self.pixels), |bytes| Ok(bytes.to_vec()))
    }

    /// The same, down to the row `end` and at another `scale`.
    pub(super) fn scaled(&self, end: u32, scale: f32) -> Result<Vec<u8>> {
        let top = self.pixels.crop_imm(0, 0, self.pixels.width(), end).grayscale();
        let [width, height] = [top.width(), top.height()].map(|it| (it as f32 * scale) as u32);
        png(&top.resize_exact(width.max(1), height.max(1), FilterType::Triangle))
    }

    /// Whether a `word` was made up for an emoji: it is no clear word, and most of its box has
    /// another hue than the corner. Coloured letters leave more of the ground bare.
    pub(super) fn is_emoji(&self, word: &Word) -> bool {
        let hue = |x, y| {
            let Rgba(channels) = self.pixels.get_pixel(x, y);
            let [red, green, blue, _] = channels.map(i32::from);
            (red - green, green - blue)
        };
        let Word { columns, rows, .. } = word;
        let is_odd = match word.text.chars().filter(|c| c.is_alphabetic()).count() {
            0 => true,
            1 | 2 => !word.is_sure(),
            _ => word.is_doubtful(),
        };
        let is_inside = columns.end <= self.pixels.width() && rows.end <= self.pixels.height();
        let is_wide = !rows.is_empty() && 3 * columns.len() >= 2 * rows.len();
        if !(is_inside && is_wide && is_odd) {
            return false;
        }
        let ground = hue(columns.start.saturating_sub(1), rows.start.saturating_sub(1));
        let hues = rows.clone().flat_map(|y| columns.clone().map(move |x| hue(x, y)));
        let is_coloured =
            |own: &(i32, i32)| (own.0 - ground.0).abs() + (own.1 - ground.1).abs() > HUE_STEP;
        5 * hues.filter(is_coloured).count() > 3 * rows.len() * columns.len()
    }
}

fn png(pixels: &DynamicImage) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    pixels.write_to(Cursor::new(&mut file), ImageFormat::Png).map_err(damaged)?;
    Ok(file)
}
