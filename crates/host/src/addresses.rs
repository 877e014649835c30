//! This computer's addresses, which the system lists without sending anything.

use std::net::{IpAddr, Ipv4Addr};

use tilery_session::crossword::shared::Address;

/// How the names of containers', virtual machines' and tunnels' interfaces begin.
const VIRTUAL: [&str; 12] = [
    "br-",
    "bridge",
    "docker",
    "lxc",
    "lxd",
    "tailscale",
    "tun",
    "utun",
    "vbox",
    "vethernet",
    "virbr",
    "vmnet",
];

/// Those that a phone might reach, the likeliest first. With no network, there is only the loopback.
pub fn of_this_computer() -> Vec<Address> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter(|it| it.ip().is_ipv4() && !it.is_loopback() && it.is_oper_up());
    let mut addresses: Vec<_> =
        usable.map(|it| Address { ip: it.ip(), interface: it.name }).collect();
    addresses.sort_by_key(unlikeliness);
    if addresses.is_empty() {
        addresses
            .push(Address { ip: Ipv4Addr::LOCALHOST.into(), interface: "no network".to_owned() });
    }
    addresses
}

fn unlikeliness(address: &Address) -> (bool, u8) {
    let name = address.interface.to_lowercase();
    let range = match address.ip {
        IpAddr::V4(ip) if ip.octets()[..2] == [192, 168] => 0,
        IpAddr::V4(ip) if ip.is_private() => 1,
        _ => 2,
    };
    (VIRTUAL.iter().any(|start| name.starts_with(start)), range)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_home_network_comes_before_a_virtual_one() {
        let found = [("192.168.122.1", "virbr0"), ("100.64.0.2", "eth1"), ("10.0.0.7", "wlan0")];
        let mut addresses =
            found.map(|(ip, name)| Address { ip: ip.parse().unwrap(), interface: name.to_owned() });
        addresses.sort_by_key(unlikeliness);
        assert_eq!(addresses.map(|address| address.interface), ["wlan0", "eth1", "virbr0"]);
    }
}
