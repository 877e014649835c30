//! Accepts connections, and keeps slow and silent ones from taking the others' room.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::convert::Infallible;
use std::io::Write;
use std::net::IpAddr;
use std::rc::Rc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{AbortHandle, spawn_local, yield_now};
use tokio::time::{sleep, timeout};

use crate::service::{PATIENCE, Service};

const MOST_CONNECTIONS: u64 = 4096;
/// The files that the rest of the program may need.
const SPARE_FILES: u64 = 100;
const LONGEST_HEAD: usize = 16 << 10;
/// How long the rest of a refused request is read and dropped. Closing at once would reset the
/// connection, and the client might never see the refusal.
const LINGER: Duration = Duration::from_secs(2);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(100);
const FULL: &str = "HTTP/1.1 429 Too Many Requests\r\nconnection: close\r\n\
    content-type: application/json\r\n\r\n{\"error\":\"the host has too many connections\"}";

struct Connection {
    task: AbortHandle,
    is_streaming: Rc<Cell<bool>>,
}

/// The oldest first.
type Connections = Rc<RefCell<BTreeMap<u64, Connection>>>;

pub async fn accept_all(listener: TcpListener, service: Service) {
    let wanted = MOST_CONNECTIONS + SPARE_FILES;
    let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
    let (service, open) = (Rc::new(service), Connections::default());
    for number in 0.. {
        let Ok((stream, peer)) = listener.accept().await else {
            sleep(PAUSE_AFTER_FAILURE).await;
            continue;
        };
        if open.borrow().len() as u64 + SPARE_FILES >= files && !make_room(&open) {
            stream.into_std().and_then(|mut stream| stream.write(FULL.as_bytes())).ok();
            continue;
        }
        let is_streaming = Rc::new(Cell::new(false));
        let (service, all, flag) = (service.clone(), open.clone(), is_streaming.clone());
        let task = spawn_local(async move {
            serve(stream, peer.ip(), &service, &flag).await;
            all.borrow_mut().remove(&number);
        });
        open.borrow_mut().insert(number, Connection { task: task.abort_handle(), is_streaming });
        // A flood of connections must leave time for those that are open.
        yield_now().await;
    }
}

/// Ends the oldest connection that is not a page's stream, if there is one.
fn make_room(open: &Connections) -> bool {
    let mut open = open.borrow_mut();
    let oldest = open.iter().find(|(_, it)| !it.is_streaming.get()).map(|(&number, _)| number);
    oldest.and_then(|number| open.remove(&number)).map(|it| it.task.abort()).is_some()
}

async fn serve(mut stream: TcpStream, from: IpAddr, service: &Service, is_streaming: &Cell<bool>) {
    stream.set_nodelay(true).ok();
    // Linux would take a quarter of an hour to give up on a phone that has left.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(2 * PATIENCE)).ok();
    let reply = service_fn(|request| async move {
        Ok::<_, Infallible>(service.reply(request, from, is_streaming).await.response)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(LONGEST_HEAD);
    // Whatever a client does wrong, it has been told, and nobody else needs to be.
    http.serve_connection(TokioIo::new(&mut stream), reply).await.ok();
    is_streaming.set(false);
    timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await.ok();
}
