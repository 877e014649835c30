//! `tilery serve`.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Result, anyhow};
use serde_json::json;
use tilery_desktop::Priority;
use tilery_host::{HallThread, Opener, PublicUrl, Server, USUAL_PORT};
use tilery_session::Services;

use crate::text::Output;

#[derive(clap::Args)]
pub struct Arguments {
    /// Listen here. 0.0.0.0 lets other devices in, and port 0 takes a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value_t = (Ipv4Addr::LOCALHOST, USUAL_PORT).into())]
    listen: SocketAddr,
    /// Begin links with the address of a reverse proxy, or with this computer's name
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Replace the link to the host's page, if it got out
    #[arg(long)]
    new_admin_link: bool,
}

/// It ends only when it is killed, which loses nothing.
pub fn run(arguments: Arguments, opener: &Opener, services: &Services, out: &Output) -> Result<()> {
    let Arguments { listen, public_url, new_admin_link } = arguments;
    tilery_desktop::start_search_threads(services.jobs.threads(), Priority::Low);
    let hall = HallThread::start(opener)?;
    let is_only_here = listen.ip().is_loopback() && public_url.is_none();
    let server = Server::start(listen, public_url, &hall).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            anyhow!("another program listens at {listen}: name another port with --listen")
        }
        _ => anyhow!("can't listen at {listen}: {error}"),
    })?;
    let secret =
        hall.ask(
            move |hall| {
                if new_admin_link { hall.replace_admin_secret() } else { hall.admin_secret() }
            },
        )?;
    let (url, admin) = (server.site.url(), server.site.admin_link(&secret));
    out.answer(&json!({ "url": url, "admin": admin, "listen": server.address }), || {
        let port = server.address.port();
        let reach =
            format!("\nOnly this computer can reach it. For phones, add --listen 0.0.0.0:{port}");
        format!(
            "Tilery is serving at {url} until you press Ctrl-C.{}\n\
             Start games on the host's page, and keep its link to yourself:\n{admin}",
            if is_only_here { &reach } else { "" }
        )
    })?;
    Err(hall.wait())
}
