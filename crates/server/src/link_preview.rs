//! A room's page, with the Open Graph tags from which Discord, KakaoTalk and others unfold its link.
//!
//! An invitation's secret is after the `#` in its link, so no chat app sends it, and unfolding cannot spend it.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::http::{HeaderMap, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use garnet_room::LinkPreview;
use pulldown_cmark_escape::{FmtWriter, escape_html};

use crate::guard::ClientAddress;
use crate::{AppState, secrets, site};

/// A room that is slow to open must not keep a person from the page, which can show that it is loading.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// Serves `/r/CODE` and the pages under it. Without a room to tell of, the page has no tags.
pub(crate) async fn page(
    State(app): State<Arc<AppState>>,
    Extension(client): Extension<ClientAddress>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let mut html = site::index().to_owned();
    if let Some(preview) = preview(&app, client, &uri).await {
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
        let origin = app.site_address.public_origin().unwrap_or_else(|| format!("http://{host}"));
        html = html.replacen("</head>", &(tags(&preview, &origin) + "</head>"), 1);
    }
    ([(header::CACHE_CONTROL, "no-cache")], Html(html)).into_response()
}

async fn preview(app: &AppState, client: ClientAddress, uri: &Uri) -> Option<LinkPreview> {
    let code = secrets::read_code(uri.path().split('/').nth(2)?)?;
    // The tags show that a room exists, so guessing codes here is held to the API's own rate.
    app.guard.count_read(client).ok()?;
    let read = app.rooms.with_room(&code, |room, _| Ok(room.link_preview()));
    tokio::time::timeout(LONGEST_WAIT, read).await.ok()?.ok()
}

fn tags(preview: &LinkPreview, origin: &str) -> String {
    let image = format!("{origin}/preview.png");
    let mut html = String::from(r#"<meta name="twitter:card" content="summary_large_image" />"#);
    for (property, content) in [
        ("site_name", "Garnet"),
        ("type", "website"),
        ("title", &preview.title),
        ("description", &preview.description),
        ("image", &image),
    ] {
        html += &format!(r#"<meta property="og:{property}" content=""#);
        escape_html(FmtWriter(&mut html), content).expect("a string takes any text");
        html += r#"" />"#;
    }
    html
}
