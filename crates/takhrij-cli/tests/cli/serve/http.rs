//! Methods and headers, as their specifications have them.

use std::io::Write;
use std::net::TcpStream;

use super::client::{Reply, Served};
use crate::support::Sandbox;

#[test]
fn a_wrong_method_is_told_the_right_ones_and_an_unknown_address_has_none() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &[]);
    let read_only = "/ /search /library /library/progress /audit/progress /narrator /narrator/a \
        /work/a /read/a /report/a /family/a /family/a/chains /family/a/wording.csv \
        /assets/style.css /assets/app.js /api /api/openapi.json";
    for (paths, allowed) in [
        (read_only, "get, head"),
        ("/save /translate /library/add /library/remove /library/forget /api/audit/file", "post"),
        ("/trace /audit /library/book /api/trace /api/library/list", "get, head, post"),
    ] {
        for path in paths.split(' ') {
            for method in ["GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS"] {
                let reply = served.send(&format!("{method} {path}"), "", "");
                let is_wrong = !allowed.contains(&method.to_lowercase());
                assert_eq!(reply.status == 405, is_wrong, "{method} {path}");
                let is_told = reply.head.lines().any(|line| line == format!("allow: {allowed}"));
                assert_eq!(is_told, is_wrong, "{method} {path}");
            }
        }
    }
    for line in ["DELETE /nowhere", "POST /library/burn", "PUT /api/nothing"] {
        served.send(line, "", "").is(404, &[]);
    }
}

#[test]
fn the_language_follows_the_weights_and_our_cookie_among_any_others() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &[]);
    let no_numbers = format!("Accept-Language: {}ar", "de;q=NaN,en;q=0.2,fr;q=0.9,".repeat(30));
    let cases: [(&[u8], &str); 13] = [
        (b"Accept-Language: en;q=0.3, ar;q=0.9", "ar"),
        (b"Accept-Language: ar;q=0.5, en-GB", "en"),
        (b"Accept-Language: AR-sa, en", "ar"),
        (b"Accept-Language: en, ar", "en"),
        (b"Accept-Language: de, ar;q=0", "en"),
        (b"Accept-Language: en;q=0, *;q=0.1", "ar"),
        (b"Accept-Language: ar;q=0.1, *", "en"),
        (b"Accept-Language: en;q=0.1\r\nAccept-Language: ar", "ar"),
        (no_numbers.as_bytes(), "ar"),
        ("Cookie: town=الميناء; takhrij-lang=ar".as_bytes(), "ar"),
        (b"Cookie: town=\xe9\xff; bare; takhrij-lang=ar", "ar"),
        (b"Cookie: a=b\r\nCookie: takhrij-lang=en\r\nAccept-Language: ar", "en"),
        (b"Cookie: not-takhrij-lang=ar", "en"),
    ];
    for (header, code) in cases {
        let mut stream = TcpStream::connect(&served.host).unwrap();
        let start = b"GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n";
        stream.write_all(&[start, header, b"\r\n\r\n"].concat()).unwrap();
        let is_right = Reply::read(stream).body.contains(&format!("<html lang=\"{code}\""));
        assert!(is_right, "{}", header.escape_ascii());
    }
}
