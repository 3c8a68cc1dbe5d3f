//! The embedded site.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use garnet_core::message;
use include_dir::{Dir, File, include_dir};

use crate::error::ApiError;

static SITE: Dir = include_dir!("$OUT_DIR/web/dist");

pub(crate) fn index() -> &'static str {
    SITE.get_file("index.html").and_then(File::contents_utf8).unwrap_or_default()
}

/// Serves a file. Any other page gets `index.html`, whose script routes it.
pub(crate) async fn serve(uri: Uri) -> Response {
    let path = uri.path().trim_start_matches('/');
    let is_page = !path.starts_with("api/") && !path.starts_with("assets/");
    let mut file = SITE.get_file(path);
    if file.is_none() && is_page {
        file = SITE.get_file("index.html");
    }
    let Some(file) = file else {
        return ApiError::new(StatusCode::NOT_FOUND, message!("nothing-here")).into_response();
    };
    // Assets have their content's hash in their names.
    let cache = if is_page { "no-cache" } else { "public, max-age=31536000, immutable" };
    let kind = mime_guess::from_path(file.path()).first_or_octet_stream();
    ([(header::CONTENT_TYPE, kind.as_ref()), (header::CACHE_CONTROL, cache)], file.contents()).into_response()
}
