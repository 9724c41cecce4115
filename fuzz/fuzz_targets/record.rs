//! Any bytes are a record or an error, and any text is a link or a printable error. A record
//! replays to its goal or says why not, and stays one row of text in a spreadsheet.

#![no_main]

use wiggleroom_play::{Record, link, to_csv};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(record) = Record::from_json(bytes) {
        match record.game() {
            Ok(game) => assert!(game.board().is_solved()),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
        assert!(!(record.title() + &record.date()).contains(char::is_control));
        assert!(record.steps_per_second().is_finite());
        let csv = to_csv([&record]);
        assert_eq!(csv.matches(char::is_control).count(), "\r\n\r\n".len());
    }
    if let Err(error) = link::read(&String::from_utf8_lossy(bytes)) {
        assert!(!error.to_string().contains(char::is_control));
    }
});
