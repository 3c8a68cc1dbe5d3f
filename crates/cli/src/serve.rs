//! `garnet serve`.

use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, value_parser};
use garnet_core::words;
use garnet_match::Catalogue;
use garnet_server::{Config, IpNet, Server};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::model_flags::ModelFlags;
use crate::signal;

#[derive(Args)]
pub(crate) struct ServeArgs {
    /// The address and port. Use 0.0.0.0:8080 to let other devices in, or port 0 for any free one.
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080", value_parser = address)]
    listen: SocketAddr,
    /// The folder for the database.
    #[arg(long, value_name = "DIR", default_value = "garnet-data")]
    data: PathBuf,
    /// An address at which a proxy serves the site, such as https://garnet.example. Can be repeated.
    #[arg(long = "origin", value_name = "URL")]
    origins: Vec<String>,
    /// The address or range of a proxy on another machine or outside the container, such as 172.16.0.0/12. It is
    /// believed about who each visitor is. Can be repeated.
    #[arg(long = "trust-proxy", value_name = "ADDR", value_parser = network)]
    trusted_proxies: Vec<IpNet>,
    /// The most megabytes of data. New rooms are refused at nine tenths of it. By default it is 10,000, or less on a
    /// small disk.
    #[arg(long, value_name = "MB", value_parser = value_parser!(u32).range(1..))]
    data_limit: Option<u32>,
    /// How long bots seem to think and reveals last, in percent of the usual.
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = value_parser!(u32).range(0..=150))]
    pace: u32,
    /// A key that is needed to open a room. Joining one needs none.
    #[arg(long, value_name = "KEY", env = "GARNET_ROOM_KEY", hide_env_values = true, value_parser = key)]
    room_key: Option<String>,
    /// An origin to which alerts can go, beside Discord and the browsers' own push services. Can be repeated.
    #[arg(long = "allow-alerts-to", value_name = "URL")]
    alert_origins: Vec<String>,
    /// Serve Prometheus's /metrics at this address, such as 127.0.0.1:9464.
    #[arg(long, value_name = "ADDR", value_parser = address)]
    metrics: Option<SocketAddr>,
    /// Write the log, on standard error, as JSON lines.
    #[arg(long)]
    log_json: bool,
    #[command(flatten)]
    model: ModelFlags,
}

/// Sends the log to standard error. A panic's own message could quote a secret, so only its place is logged.
fn start_log(as_json: bool) {
    let log =
        tracing_subscriber::fmt().with_writer(std::io::stderr).with_target(false).log_internal_errors(false);
    if as_json {
        log.json().flatten_event(true).init()
    } else {
        log.init()
    }
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(ToString::to_string), "panic")
    }));
}

/// Raises the limit on open files. Each client is one, and the usual allowance is only 1,024.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let most = getrlimit(Resource::Nofile).maximum;
        // Where it cannot be raised, the old limit holds.
        let _ = setrlimit(Resource::Nofile, Rlimit { current: most, maximum: most });
    }
}

fn key(text: &str) -> Result<String, &'static str> {
    let is_plain = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_graphic());
    if !is_plain {
        return Err("use ASCII letters, digits and signs, with no spaces");
    }
    Ok(text.to_owned())
}

/// The lines that say where the server is. Programs read them, so nothing else goes to standard output.
fn addresses(server: &Server) -> String {
    let mut address = server.address();
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let mut lines = vec![format!("Garnet is at http://{address}")];
    if let Some(metrics) = server.metrics_address() {
        lines.push(format!("Its metrics are at http://{metrics}/metrics"));
    }
    lines.join("\n") + "\n"
}

fn data_note(server: &Server) -> String {
    let mut note = format!("Its data is in {}", server.data().display());
    if server.is_data_new() {
        note +=
            "\nThat folder is new, and has no rooms. If you expected some, give their folder with --data.";
    }
    note
}

/// How other devices get in.
fn directions(server: &Server) -> Result<String> {
    let links = server.origins();
    let Some(link) = links.first() else {
        let advice = if server.address().ip().is_loopback() {
            "For friends' phones, add --listen 0.0.0.0:8080."
        } else {
            "It has no network address."
        };
        return Ok(format!("Only this machine can reach it. {advice}"));
    };
    let code = QrCode::new(link)?.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let mut text = format!("\nOn phones and other devices, open {}\n", words::list(&links, "or"));
    if server.address().ip().is_unspecified() {
        text += "The address with 127.0.0.1 works only on this machine.\n";
    }
    Ok(text + &code)
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    found.ok_or("write an address and a port, such as 127.0.0.1:8080")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let one = || text.parse::<IpAddr>().map(IpNet::from);
    text.parse().or_else(|_| one()).map_err(|_| "write an address, or a range such as 172.16.0.0/12")
}

impl ServeArgs {
    #[tokio::main]
    pub(crate) async fn run(self, catalogue: Catalogue) -> Result<()> {
        let log_json = self.log_json;
        let config = Config {
            listen: self.listen,
            data: self.data,
            origins: self.origins,
            trusted_proxies: self.trusted_proxies,
            data_limit: self.data_limit.map(|megabytes| u64::from(megabytes) * 1_000_000),
            pace: self.pace,
            room_key: self.room_key,
            alert_origins: self.alert_origins,
            metrics: self.metrics,
            model: self.model.config()?,
        };
        start_log(log_json);
        allow_many_files();
        signal::outlive_file_limit()?;
        let stop = signal::stop()?;
        let server = Server::bind(config, catalogue).await?;
        // The addresses go out in one write, since a program that has read the first line may close the pipe.
        std::io::stdout().write_all(addresses(&server).as_bytes())?;
        if !log_json {
            eprintln!("{}\n{}", data_note(&server), directions(&server)?);
        }
        let stop = async {
            stop.await;
        };
        // The process ends here, so that a bot that is still thinking is not waited for.
        if let Err(error) = server.run(stop).await {
            tracing::error!(error = format!("{:#}", anyhow::Error::from(error)), "stopped");
            std::process::exit(1);
        }
        std::process::exit(0)
    }
}
