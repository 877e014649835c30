//! Compresses the lines into the file that `src/blocks.rs` describes.

use anyhow::Result;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::mz_adler32_oxide;

const MAGIC: &[u8] = b"Tilery meanings 1\n";
/// Longer blocks make a smaller file and a slower look-up.
const LINES_PER_BLOCK: usize = 800;
const BEST_COMPRESSION: u8 = 10;

/// Takes each word with its fields, in alphabetical order.
pub fn pack(lines: &[(String, String)]) -> Result<Vec<u8>> {
    let mut blocks = Vec::new();
    for block in lines.chunks(LINES_PER_BLOCK) {
        let text: String =
            block.iter().map(|(word, fields)| format!("{word}\t{fields}\n")).collect();
        let packed = compress_to_vec(text.as_bytes(), BEST_COMPRESSION);
        let (first_word, _) = &block[0];
        blocks.extend(first_word.bytes());
        blocks.push(b'\n');
        blocks.extend(u32::try_from(packed.len())?.to_le_bytes());
        blocks.extend(packed);
    }
    Ok([MAGIC, &mz_adler32_oxide(1, &blocks).to_le_bytes(), &blocks].concat())
}
