//! Turns a sequence into the WAV file that quad-snd loads, a slice at a time.

use super::{SAMPLE_RATE, Sequence};

/// Samples in a slice: little enough work to fit between two frames on a phone.
const SLICE: usize = 8192;
const HEADER_BYTES: usize = 44;
const SAMPLE_BYTES: usize = size_of::<i16>();

/// Renders a sequence to a mono, 16-bit WAV file.
pub struct WavRenderer {
    sequence: Sequence,
    /// The number of samples that are already in `file`.
    rendered: usize,
    file: Vec<u8>,
}

impl WavRenderer {
    pub fn new(sequence: Sequence) -> Self {
        Self {
            file: header(sequence.length()),
            rendered: 0,
            sequence,
        }
    }

    /// Renders the next slice, and returns the file once it is whole.
    pub fn advance(&mut self) -> Option<&[u8]> {
        let length = self.sequence.length();
        let slice = self.rendered..length.min(self.rendered + SLICE);
        self.file.reserve((length - self.rendered) * SAMPLE_BYTES);
        self.rendered = slice.end;
        for sample in self.sequence.render(slice) {
            let sample = (sample * f32::from(i16::MAX)) as i16;
            self.file.extend_from_slice(&sample.to_le_bytes());
        }
        (self.rendered == length).then_some(&self.file)
    }
}

fn header(samples: usize) -> Vec<u8> {
    let data_bytes = (samples * SAMPLE_BYTES) as u32;
    let fields: [&[u8]; 12] = [
        b"RIFF",
        &(HEADER_BYTES as u32 - 8 + data_bytes).to_le_bytes(),
        b"WAVEfmt ",
        &16_u32.to_le_bytes(), // bytes until "data"
        &1_u16.to_le_bytes(),  // integer samples
        &1_u16.to_le_bytes(),  // channels
        &SAMPLE_RATE.to_le_bytes(),
        &(SAMPLE_RATE * SAMPLE_BYTES as u32).to_le_bytes(),
        &(SAMPLE_BYTES as u16).to_le_bytes(),
        &(i16::BITS as u16).to_le_bytes(),
        b"data",
        &data_bytes.to_le_bytes(),
    ];
    fields.concat()
}
