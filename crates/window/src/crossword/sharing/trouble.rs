//! Help with what usually keeps a phone from reaching this computer.

use egui::Ui;
use egui::os::OperatingSystem;
use tilery_session::crossword::shared::{Address, Network};

use crate::Shell;
use crate::widgets::{dialog, input, label};

/// Where Tilery listens, and whether that is a warning.
pub fn summary(network: &Network) -> (String, bool) {
    let Network { address, port, busy_port, .. } = network;
    match busy_port {
        _ if address.is_loopback() => ("Only this computer can open these links".to_owned(), true),
        Some(busy) => (format!("Another program has port {busy}, so these links use {port}"), true),
        None => (format!("Sharing at {address}:{port}"), false),
    }
}

/// Returns true once it is closed.
pub fn show(ui: &Ui, network: &Network, shell: &mut Shell) -> bool {
    let mut address = network.address;
    let is_closed = dialog::note(ui, "If a phone can't join", |ui| {
        label::strong(ui, "Is it on the same network?");
        label::quiet(
            ui,
            "Use this computer's Wi-Fi, not mobile data. A guest network or a VPN often keeps devices \
             apart.",
        );
        label::strong(ui, "Is this the right address?");
        if network.addresses.len() > 1 {
            label::quiet(ui, "This computer has several. Choose another, and scan again.");
            let named = |it: &Address| (it.ip, format!("{} ({})", it.ip, it.interface));
            let addresses: Vec<_> = network.addresses.iter().map(named).collect();
            input::menu(ui, "Address", ui.available_width(), &mut address, &addresses);
        } else if address.is_loopback() {
            label::quiet(
                ui,
                "This computer is on no network. Join one, stop sharing, and share again.",
            );
        } else {
            label::quiet(ui, format!("This computer has only one: {address}."));
        }
        label::strong(ui, "Is a firewall in the way?");
        label::quiet(ui, firewall(ui.ctx().os(), network.port));
    });
    if address != network.address {
        shell.report(super::host(shell).and_then(|host| host.move_to(address)));
        shell.ctx.request_repaint();
    }
    is_closed
}

fn firewall(system: OperatingSystem, port: u16) -> String {
    match system {
        OperatingSystem::Windows => {
            "In Windows Security, allow Tilery through the firewall, and mark this network as private."
                .to_owned()
        }
        OperatingSystem::Mac => {
            "In System Settings, under Network and Firewall, allow incoming connections to Tilery."
                .to_owned()
        }
        _ => format!(
            "Open the port with “sudo ufw allow {port}/tcp” or “sudo firewall-cmd --add-port={port}/tcp”."
        ),
    }
}
