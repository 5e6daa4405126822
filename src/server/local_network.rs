//! Tells the person who starts the server how other devices can open the page.

use qrcodegen::{QrCode, QrCodeEcc};
use std::io;
use std::net::{IpAddr, SocketAddr};

/// The width of the blank border that QR scanners need, in modules (the small squares of a code).
const QUIET_ZONE_MODULES: i32 = 4;

/// One of this computer's addresses.
struct Interface {
    name: String,
    ip: IpAddr,
    /// Whether the link has only two ends, as a VPN's usually has.
    is_point_to_point: bool,
}

/// Returns what to print for a server that listens on `listen`.
pub fn directions(listen: SocketAddr, in_colour: bool) -> io::Result<String> {
    let connected = if_addrs::get_if_addrs()?
        .into_iter()
        .filter(if_addrs::Interface::is_oper_up)
        .map(|interface| Interface {
            ip: interface.ip(),
            is_point_to_point: interface.is_p2p(),
            name: interface.name,
        });
    Ok(describe(listen, connected.collect(), in_colour))
}

fn describe(listen: SocketAddr, mut interfaces: Vec<Interface>, in_colour: bool) -> String {
    let port = listen.port();
    if listen.ip().is_loopback() {
        return format!(
            "Only this computer can open the page. To let other devices in, use --listen 0.0.0.0:{port}\n"
        );
    }
    interfaces.retain(|interface| is_reachable(interface.ip, listen.ip()));
    interfaces.sort_by_key(|interface| (interface.is_point_to_point, rank(interface.ip)));
    let Some((likeliest, others)) = interfaces.split_first() else {
        return "No network was found. Join one, and restart the server to see its address.\n"
            .into();
    };
    let url = |interface: &Interface| format!("http://{}/", SocketAddr::new(interface.ip, port));
    let mut text = format!(
        "On any device in this network ({}), open {} or scan this code:\n\n{}\n",
        likeliest.name,
        url(likeliest),
        draw_qr_code(&url(likeliest), in_colour)
    );
    for other in others {
        text += &format!("In another network ({}), open {}\n", other.name, url(other));
    }
    text
}

/// Whether another device's browser can use `ip` to reach a server that listens on `listen`.
fn is_reachable(ip: IpAddr, listen: IpAddr) -> bool {
    let is_listening = match listen {
        _ if !listen.is_unspecified() => ip == listen,
        IpAddr::V4(_) => ip.is_ipv4(),
        // An IPv6 socket takes IPv4 connections too, except on Windows.
        IpAddr::V6(_) => ip.is_ipv6() || !cfg!(windows),
    };
    // A link-local IPv6 address needs a zone, which a browser does not accept.
    let needs_zone = matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
    is_listening && !ip.is_loopback() && !needs_zone
}

/// Gives the lowest number to the address that is likeliest to be on the room's own network.
fn rank(ip: IpAddr) -> u8 {
    let IpAddr::V4(ip) = ip else { return 3 };
    match ip.octets() {
        [192, 168, ..] | [10, ..] => 0,
        // Docker and WSL use this range for their internal networks.
        [172, 16..=31, ..] => 2,
        // A computer gives itself such an address when no router has given it one.
        [169, 254, ..] => 4,
        _ => 1,
    }
}

/// Draws two modules in each character, one above the other, so that they come out square.
fn draw_qr_code(url: &str, in_colour: bool) -> String {
    let code = QrCode::encode_text(url, QrCodeEcc::Low).expect("an address fits in a QR code");
    let character = |x, y| match (code.get_module(x, y), code.get_module(x, y + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    let span = -QUIET_ZONE_MODULES..code.size() + QUIET_ZONE_MODULES;
    let draw_line = |y| {
        let line = String::from_iter(span.clone().map(|x| character(x, y)));
        match in_colour {
            // Some scanners read only black on white, and a terminal is often white on black.
            true => format!("\x1b[30;107m{line}\x1b[0m\n"),
            false => format!("{line}\n"),
        }
    };
    span.clone().step_by(2).map(draw_line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAPTOP: [(&str, &str); 7] = [
        ("lo", "127.0.0.1"),
        ("tun0", "10.8.0.2"),
        ("docker0", "172.17.0.1"),
        ("eth0", "169.254.3.4"),
        ("wlan0", "fe80::1"),
        ("wlan0", "fd00::20"),
        ("wlan0", "192.168.1.20"),
    ];

    fn printed(listen: &str, interfaces: &[(&str, &str)]) -> String {
        let interfaces = interfaces.iter().map(|&(name, ip)| Interface {
            name: name.into(),
            ip: ip.parse().unwrap(),
            is_point_to_point: name.starts_with("tun"),
        });
        describe(listen.parse().unwrap(), interfaces.collect(), false)
    }

    fn urls(text: &str) -> Vec<&str> {
        let words = text.split_whitespace();
        words.filter(|word| word.starts_with("http")).collect()
    }

    #[test]
    fn the_wifi_address_comes_first_and_gets_the_code() {
        let text = printed("0.0.0.0:80", &LAPTOP);
        let expected = ["192.168.1.20", "172.17.0.1", "169.254.3.4", "10.8.0.2"];
        assert_eq!(urls(&text), expected.map(|ip| format!("http://{ip}:80/")));
        assert!(text.contains(&draw_qr_code("http://192.168.1.20:80/", false)));
    }

    #[test]
    fn only_addresses_that_the_server_listens_on_are_given() {
        assert_eq!(
            urls(&printed("172.17.0.1:80", &LAPTOP)),
            ["http://172.17.0.1:80/"]
        );
        let text = printed("[::]:80", &LAPTOP);
        assert!(urls(&text).contains(&"http://[fd00::20]:80/"));
        assert!(!text.contains("fe80"));
    }

    #[test]
    fn a_server_that_no_other_device_can_reach_says_why() {
        let text = printed("127.0.0.1:9000", &LAPTOP);
        assert!(urls(&text).is_empty() && text.contains("--listen 0.0.0.0:9000"));
        assert!(printed("0.0.0.0:80", &LAPTOP[..1]).starts_with("No network"));
    }
}
