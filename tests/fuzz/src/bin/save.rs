//! A save or an options file is refused, or prints as an equal one.
#![no_main]

use kata_games::platformer::{Options, Progress};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for save in [text, &with_checksum(text)] {
        if let Ok(progress) = save.parse::<Progress>() {
            assert_eq!(progress.to_string().parse(), Ok(progress));
        }
    }
    if let Ok(options) = text.parse::<Options>() {
        assert_eq!(options.to_string().parse(), Ok(options));
    }
});

/// The fuzzer would never guess a checksum, and so never reach the parser behind it.
fn with_checksum(body: &str) -> String {
    let length = (body.len() as u64).to_le_bytes();
    let bytes = length.into_iter().chain(body.bytes());
    let checksum = bytes.fold(0xcbf2_9ce4_8422_2325, |sum: u64, byte| {
        (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    format!("# kata-games save, checksum {checksum:016x}\n{body}")
}
