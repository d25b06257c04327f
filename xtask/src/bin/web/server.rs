//! A development server for the page. It listens on the loopback address only.

use std::net::Ipv4Addr;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, ResponseBox, Server};

use crate::site::Site;

pub fn serve(site: &Site, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        anyhow!("cannot listen on port {port}: {error}. Choose another with: cargo web serve PORT")
    })?;
    println!("Serving on http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        let response = respond(site, request.url());
        // A browser may hang up at any time.
        let _ = request.respond(response);
    }
    Ok(())
}

fn respond(site: &Site, url: &str) -> ResponseBox {
    let path = url.split_once('?').map_or(url, |(path, _)| path);
    let name = match path.trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let Some(contents) = site.get(name) else {
        return Response::empty(404).boxed();
    };
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    let header = Header::from_bytes("Content-Type", kind.as_ref()).expect("media types are ASCII");
    Response::from_data(contents.clone())
        .with_header(header)
        .boxed()
}
