//! The thread that listens.

use std::io;
use std::net::SocketAddr;
use std::thread::{self, JoinHandle};

use tokio::net::TcpSocket;
use tokio::runtime;
use tokio::sync::oneshot;
use tokio::task::LocalSet;

use crate::connections;
use crate::hall_thread::HallThread;
use crate::service::Service;
use crate::site::{PublicUrl, Site};

/// Enough for every guest to come back at once after a restart.
const BACKLOG: u32 = 1024;

/// Dropping it closes the port and every connection.
pub struct Server {
    pub address: SocketAddr,
    pub site: Site,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    /// Port 0 takes a free one.
    pub fn start(
        address: SocketAddr,
        public: Option<PublicUrl>,
        hall: &HallThread,
    ) -> io::Result<Self> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // A host that starts again must get its port at once. On Windows this would steal a port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        let listener = runtime.block_on(async { socket.listen(BACKLOG) })?;
        let address = listener.local_addr()?;
        let site = Site::new(address, public);
        let service = Service::new(site.clone(), hall.door.clone());
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().name("server".to_owned()).spawn(move || {
            let tasks = LocalSet::new();
            tasks.spawn_local(connections::accept_all(listener, service));
            tasks.block_on(&runtime, stopped).ok();
        })?;
        Ok(Self { address, site, running: Some((stop, thread)) })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            stop.send(()).ok();
            thread.join().ok();
        }
    }
}
