//! `garnet serve`.

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, value_parser};
use garnet_core::Catalogue;
use garnet_server::{Config, Server};

#[derive(Args)]
pub(crate) struct Serve {
    /// The address and port. Use 0.0.0.0:8080 to let other devices in, or port 0 for any free one.
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080", value_parser = address)]
    listen: SocketAddr,
    /// The folder for the database.
    #[arg(long, value_name = "DIR", default_value = "garnet-data")]
    data: PathBuf,
    /// An address at which a proxy serves the site, such as https://garnet.example. Can be repeated.
    #[arg(long = "origin", value_name = "URL")]
    origins: Vec<String>,
    /// How long bots seem to think and reveals last, in percent of the usual.
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = value_parser!(u32).range(0..=150))]
    pace: u32,
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let found = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    found.ok_or_else(|| "write an address and a port, such as 127.0.0.1:8080".to_owned())
}

impl Serve {
    #[tokio::main]
    pub(crate) async fn run(self, catalogue: Catalogue) -> Result<()> {
        tracing_subscriber::fmt().with_writer(std::io::stderr).init();
        let Self { listen, data, origins, pace } = self;
        let server = Server::bind(Config { listen, data, origins, pace }, catalogue).await?;
        let mut address = server.address();
        let note = if address.ip().is_loopback() {
            "Only this machine can reach it. For friends' phones, add --listen 0.0.0.0:8080."
        } else {
            "To invite other devices, open the site by this machine's address on the network."
        };
        if address.ip().is_unspecified() {
            address.set_ip(std::net::Ipv4Addr::LOCALHOST.into());
        }
        println!("Garnet is at http://{address}");
        eprintln!("{note}");
        Ok(server.run().await?)
    }
}
