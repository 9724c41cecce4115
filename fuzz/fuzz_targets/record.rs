//! Any bytes are a record, a backup and a link, or a printable error for each. A record
//! replays to its goal or says why not, and stays one row of text in a spreadsheet.

#![no_main]

use wiggleroom_play::messages::Worded;
use wiggleroom_play::{Memory, Record, Storage, link, to_csv};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(record) = Record::from_json(bytes) {
        match record.game() {
            Ok(game) => assert!(game.board().is_solved()),
            Err(error) => assert!(!error.worded().contains(char::is_control)),
        }
        assert!(!record.title().contains(char::is_control));
        let csv = to_csv([record]);
        assert_eq!(csv.matches(char::is_control).count(), "\r\n\r\n".len());
    }
    if let Err(error) = Storage::open(Box::<Memory>::default()).restore(bytes) {
        assert!(!error.worded().contains(char::is_control));
    }
    if let Err(error) = link::read(&String::from_utf8_lossy(bytes)) {
        assert!(!error.worded().contains(char::is_control));
    }
});
