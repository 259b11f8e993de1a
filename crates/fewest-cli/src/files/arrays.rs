//! States that are saved as numpy's arrays or as grey images. A cell's symbol is its number.

use std::error::Error;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use fewest::{Cell, Source};
use image::ImageDecoder;
use image::codecs::pnm::{PnmDecoder, PnmSubtype, SampleEncoding};
use npyz::{Deserialize, NpyFile, Order};

use crate::exit::Failure;

type Outcome<T> = Result<T, Box<dyn Error>>;

const MOST_CELLS: u64 = 1 << 24;
/// Room for the largest image, with its levels written as text.
const MOST_RASTER_BYTES: u64 = 16 * MOST_CELLS;

/// `None` if the file is not named as one of those.
pub(crate) fn read_array(path: &Path) -> Option<Result<Source, Failure>> {
    let read = match &*path.extension()?.to_str()?.to_lowercase() {
        "npy" => npy,
        "pgm" => pgm,
        "png" => png,
        _ => return None,
    };
    super::protect(path);
    let name = path.display().to_string();
    let source = File::open(path).map_err(Into::into).and_then(|file| read(BufReader::new(file)));
    Some(match source {
        Ok((columns, cells)) => {
            Ok(Source::from_cells(name, columns, cells.iter().copied().map(Cell::Number)))
        }
        Err(cause) => Err(Failure::Other(format!("{name}: cannot read it: {cause}"))),
    })
}

fn check_size(rows: u64, columns: u64) -> Outcome<usize> {
    match rows.saturating_mul(columns) {
        0 => Err("it has no cells".into()),
        1..=MOST_CELLS => Ok(columns as usize),
        _ => Err(format!("{rows}x{columns} is over the limit of {MOST_CELLS} cells").into()),
    }
}

fn npy(file: BufReader<File>) -> Outcome<(usize, Vec<i64>)> {
    let file = NpyFile::new(file)?;
    let (rows, columns) = match *file.shape() {
        [columns] => (1, check_size(1, columns)?),
        [rows, columns] => (rows as usize, check_size(rows, columns)?),
        ref shape => {
            return Err(
                format!("a state has 1 or 2 dimensions, and this has {}", shape.len()).into()
            );
        }
    };
    let (order, kind) = (file.order(), file.dtype().descr());
    // Arrays of floats are numpy's default.
    let whole = |float: f64| (float.fract() == 0.0 && float.abs() < 1e18).then_some(float as i64);
    let cells = match kind.trim_matches(['\'', '<', '>', '|']) {
        "b1" => booleans(file),
        "i1" => integers::<i8>(file),
        "i2" => integers::<i16>(file),
        "i4" => integers::<i32>(file),
        "i8" => integers::<i64>(file),
        "u1" => integers::<u8>(file),
        "u2" => integers::<u16>(file),
        "u4" => integers::<u32>(file),
        "u8" => integers::<u64>(file),
        "f4" => numbers(file, |float: f32| whole(float.into())),
        "f8" => numbers(file, whole),
        _ => Err(format!("its dtype is {kind}; save it as integers").into()),
    }?;
    let by_rows = || (0..cells.len()).map(|at| cells[at % columns * rows + at / columns]).collect();
    Ok((columns, if order == Order::Fortran { by_rows() } else { cells }))
}

/// Any byte but 0 is true to numpy, and Pillow stores 255.
fn booleans(file: NpyFile<impl Read>) -> Outcome<Vec<i64>> {
    let mut bytes = vec![0; file.len() as usize];
    file.into_inner().read_exact(&mut bytes)?;
    Ok(bytes.into_iter().map(|byte| i64::from(byte != 0)).collect())
}

fn integers<T: Deserialize + TryInto<i64>>(file: NpyFile<impl Read>) -> Outcome<Vec<i64>> {
    numbers(file, |item: T| item.try_into().ok())
}

fn numbers<T: Deserialize>(
    file: NpyFile<impl Read>,
    whole: impl Fn(T) -> Option<i64>,
) -> Outcome<Vec<i64>> {
    let number = |(index, item): (usize, std::io::Result<T>)| {
        let cause = || format!("item {index} is not a whole number of up to 18 digits").into();
        whole(item?).ok_or_else(cause)
    };
    file.data::<T>()?.enumerate().map(number).collect()
}

fn pgm(file: BufReader<File>) -> Outcome<(usize, Vec<i64>)> {
    let (rest, header) = PnmDecoder::new(file)?.into_inner();
    let (width, height, most) = (header.width(), header.height(), header.maximal_sample());
    let columns = check_size(height.into(), width.into())?;
    let bytes = 1 + usize::from(most > 255);
    let mut samples = vec![0; columns * height as usize * bytes];
    let magic = str::from_utf8(header.subtype().magic_constant())?;
    // Pillow writes an image of one bit as a bitmap, whatever the file is called.
    let is_bitmap = matches!(header.subtype(), PnmSubtype::Bitmap(_));
    let full_header = match header.subtype() {
        PnmSubtype::Bitmap(_) => format!("{magic} {width} {height}\n"),
        // The decoder stretches levels to fill a sample's bits, unless the header says that they do.
        PnmSubtype::Graymap(_) => format!("{magic} {width} {height} {}\n", (1 << (8 * bytes)) - 1),
        _ => return Err("it is not a grey image".into()),
    };
    let mut raster = Vec::new();
    rest.take(MOST_RASTER_BYTES).read_to_end(&mut raster)?;
    let binary_bytes =
        if is_bitmap { columns.div_ceil(8) * height as usize } else { samples.len() };
    match header.subtype().sample_encoding() {
        SampleEncoding::Ascii => blank_comments(&mut raster),
        SampleEncoding::Binary => drop_comment(&mut raster, binary_bytes),
    }
    PnmDecoder::new(full_header.as_bytes().chain(&raster[..]))?.read_image(&mut samples)?;
    if is_bitmap {
        return Ok((columns, samples.iter().map(|&white| i64::from(white != 0)).collect()));
    }
    let level = |sample: &[u8]| match sample.try_into().map_or(sample[0].into(), u16::from_ne_bytes)
    {
        level if u32::from(level) <= most => Ok(level.into()),
        level => Err(format!("it holds {level}, but its header ends the levels at {most}").into()),
    };
    Ok((columns, samples.chunks(bytes).map(level).collect::<Outcome<_>>()?))
}

/// The decoder takes comments only before the header's last number.
fn blank_comments(text: &mut [u8]) {
    for line in text.split_mut(|byte| matches!(byte, b'\n' | b'\r')) {
        let comment = line.iter().position(|&byte| byte == b'#').unwrap_or(line.len());
        line[comment..].fill(b' ');
    }
}

/// A `#` is also the level 35, so it starts a comment only if the whole image follows that.
fn drop_comment(raster: &mut Vec<u8>, image_bytes: usize) {
    let extra = &raster[..raster.len().saturating_sub(image_bytes)];
    if extra.trim_ascii_start().starts_with(b"#") && extra.ends_with(b"\n") {
        raster.drain(..extra.len());
    }
}

fn png(file: BufReader<File>) -> Outcome<(usize, Vec<i64>)> {
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info()?;
    let info = reader.info();
    let columns = check_size(info.height.into(), info.width.into())?;
    let bits = if info.color_type == png::ColorType::Indexed { 8 } else { info.bit_depth as u32 };
    let mut bytes = vec![0; reader.output_buffer_size().ok_or("it is too large")?];
    let samples = reader.next_frame(&mut bytes)?.color_type.samples();
    let (width, fullest) = if bits == 16 { (2, u16::MAX) } else { (1, 255) };
    let grey = |(index, pixel): (usize, &[u8])| {
        let (colour, alpha) = pixel.split_at(width * if samples < 3 { 1 } else { 3 });
        if colour.chunks(width).any(|part| *part != colour[..width])
            || alpha.iter().any(|&byte| byte < 255)
        {
            let (row, column) = (index / columns + 1, index % columns + 1);
            return Err(format!(
                "row {row}, column {column} is coloured or transparent; save the image as grey"
            )
            .into());
        }
        let level = colour[..width].iter().fold(0, |high, &byte| high << 8 | u16::from(byte));
        // The decoder has stretched a level of fewer than 8 bits.
        Ok(i64::from(level) * ((1 << bits) - 1) / i64::from(fullest))
    };
    Ok((columns, bytes.chunks(width * samples).enumerate().map(grey).collect::<Outcome<_>>()?))
}
