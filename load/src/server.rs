//! A server's process: Garnet's, or the peer's.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::Ipv4Addr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Linux counts a process's time in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

pub(crate) struct Server {
    process: Child,
    pub(crate) address: String,
    metrics: String,
    http: ureq::Agent,
}

impl Server {
    /// As behind a proxy, so that each request can claim an address of its own, with its own rate limit.
    pub(crate) fn garnet(binary: &Path, data: &Path) -> Result<Self> {
        let flags =
            "serve --listen 127.0.0.1:0 --metrics 127.0.0.1:0 --origin http://localhost --pace 0 --data";
        Self::start(Command::new(binary).args(flags.split(' ')).arg(data), 2)
    }

    pub(crate) fn peer(command: &[String]) -> Result<Self> {
        let (program, arguments) = command.split_first().context("Give the peer's command.")?;
        Self::start(Command::new(program).args(arguments).env("NODE_ENV", "production"), 1)
    }

    /// It is ready once it has printed this many `addresses`.
    fn start(command: &mut Command, addresses: usize) -> Result<Self> {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let lines =
            BufReader::new(process.stdout.as_mut().context("no output")?).lines().map_while(Result::ok);
        let found = Vec::from_iter(
            lines.filter_map(|line| Some(line.split_once("http://")?.1.to_owned())).take(addresses),
        );
        let (address, metrics) =
            found.first().cloned().zip(found.last().cloned()).context("The server did not start.")?;
        Ok(Self { process, address, metrics, http: ureq::Agent::config_builder().proxy(None).build().into() })
    }

    pub(crate) fn post<T: DeserializeOwned>(&self, path: &str, body: &impl Serialize) -> Result<T> {
        static VISITORS: AtomicU32 = AtomicU32::new(0);
        let request =
            self.http.post(format!("http://{}{path}", self.address)).content_type("application/json");
        let mut response =
            request.header("x-forwarded-for", visitor(&VISITORS)).send(serde_json::to_string(body)?)?;
        Ok(serde_json::from_str(&response.body_mut().read_to_string()?)?)
    }

    pub(crate) fn get(&self, path: &str) -> Result<String> {
        Ok(self.http.get(format!("http://{}{path}", self.address)).call()?.body_mut().read_to_string()?)
    }

    /// A request of the API, which is a POST if it has a body. Gives any cookie that is set, and the answer.
    pub(crate) fn as_player(
        &self,
        cookie: &str,
        path: &str,
        body: Option<&Value>,
    ) -> Result<(String, String)> {
        static VISITORS: AtomicU32 = AtomicU32::new(1 << 21);
        let request = ureq::http::Request::builder()
            .method(if body.is_some() { "POST" } else { "GET" })
            .uri(format!("http://{}/api/v1{path}", self.address))
            .header("content-type", "application/json")
            .header("garnet-player", "1")
            .header("cookie", cookie)
            .header("x-forwarded-for", visitor(&VISITORS));
        let mut response = self.http.run(request.body(body.map(Value::to_string).unwrap_or_default())?)?;
        let set = response.headers().get("set-cookie").and_then(|set| set.to_str().ok()?.split(';').next());
        Ok((set.unwrap_or_default().to_owned(), response.body_mut().read_to_string()?))
    }

    pub(crate) fn metric(&self, name: &str) -> Result<u64> {
        let text = self.http.get(format!("http://{}", self.metrics)).call()?.body_mut().read_to_string()?;
        Ok(text.lines().find_map(|line| line.strip_prefix(name)).context("no such metric")?.trim().parse()?)
    }

    /// In user space and in the kernel, over all its threads.
    pub(crate) fn cpu(&self) -> Result<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.id()))?;
        let times = stat.rsplit(") ").next().unwrap_or_default().split(' ').skip(11).take(2);
        Ok(TICK * times.map(str::parse::<u32>).sum::<Result<u32, _>>()?)
    }

    /// In MB: what is resident now, and the most that ever was.
    pub(crate) fn memory(&self) -> Result<[u64; 2]> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let field = |name| {
            status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok())
        };
        Ok(["VmRSS:", "VmHWM:"].map(|name| field(name).map_or(0, |kib: u64| kib * 1024 / 1_000_000)))
    }
}

/// A loopback address that is only ever written in a header.
pub(crate) fn visitor(count: &AtomicU32) -> String {
    Ipv4Addr::from(0x7f01_0000 + count.fetch_add(1, Ordering::Relaxed)).to_string()
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
