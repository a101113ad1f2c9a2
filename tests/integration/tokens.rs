//! Tokens from an identity provider.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};

use aggrod_bots::authorised;
use aggrod_proto::v1::*;
use jsonwebtoken::jwk::Jwk;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use serde_json::{Value, json};

use crate::support::ledger::admin;
use crate::support::*;

struct Provider {
    header: Header,
    key: EncodingKey,
    private: String,
    public: String,
}

impl Provider {
    /// Its keys are made as an operator would make them.
    fn new(algorithm: Algorithm, kid: &str) -> Provider {
        let (kind, read): (&[&str], fn(&[u8]) -> _) = match algorithm {
            Algorithm::RS256 => (&["RSA"], EncodingKey::from_rsa_pem),
            Algorithm::ES256 => (&["EC", "-pkeyopt", "ec_paramgen_curve:P-256"], EncodingKey::from_ec_pem),
            _ => (&["ED25519"], EncodingKey::from_ed_pem),
        };
        let file = tempfile::NamedTempFile::new().unwrap();
        let path = file.path().to_str().unwrap();
        finish(without_settings("openssl", &["genpkey", "-out", path, "-algorithm"]).args(kind)).with_code(0);
        let public = finish(&mut without_settings("openssl", &["pkey", "-pubout", "-in", path])).with_code(0).stdout;
        let (private, mut header) = (std::fs::read_to_string(path).unwrap(), Header::new(algorithm));
        header.kid = Some(kid.to_owned());
        Provider { header, key: read(private.as_bytes()).unwrap(), private, public }
    }

    fn jwk(&self) -> Jwk {
        let mut jwk = Jwk::from_encoding_key(&self.key, self.header.alg).unwrap();
        jwk.common.key_id = self.header.kid.clone();
        jwk
    }

    fn sign(&self, changes: Value) -> String {
        jsonwebtoken::encode(&self.header, &claims(changes), &self.key).unwrap()
    }
}

fn claims(changes: Value) -> Value {
    let mut claims = json!({ "role": "player", "sub": "ada", "exp": jsonwebtoken::get_current_timestamp() + 600 });
    claims.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    claims
}

async fn answer(server: &Server, token: &str) -> String {
    let listed = client(server).await.list_zones(authorised(ListZonesRequest {}, Some(token)).unwrap()).await;
    listed.map_or_else(|refusal| refusal.message().to_owned(), |_| "good".to_owned())
}

fn providers() -> [Provider; 3] {
    [(Algorithm::RS256, "r"), (Algorithm::ES256, "e"), (Algorithm::EdDSA, "d")]
        .map(|(algorithm, kid)| Provider::new(algorithm, kid))
}

#[tokio::test]
async fn public_keys_check_tokens_and_leave_the_server_nothing_that_mints_an_admin() {
    let (world, all, strangers) = (World::arena(), providers(), providers());
    let path = format!("{}/.keys", world.path());
    let with_others = json!({ "keys": [{ "kty": "future" }, all[0].jwk(), all[1].jwk(), all[2].jwk()] }).to_string();
    for file in [all.iter().map(|provider| provider.public.replace('\n', "\r\n")).collect(), with_others] {
        world.write(".keys", &file);
        let server = Server::start(&["--content", world.path(), "--public-keys", &path]);
        for (provider, stranger) in all.iter().zip(&strangers) {
            assert_eq!(answer(&server, &provider.sign(json!({}))).await, "good");
            assert_says(&answer(&server, &provider.sign(json!({ "exp": 1 }))).await, "has expired");
            assert_says(&answer(&server, &stranger.sign(json!({}))).await, "not signed with");
            let as_secret = EncodingKey::from_secret(provider.public.as_bytes()).unwrap();
            assert_says(
                &answer(&server, &jsonwebtoken::encode(&Header::default(), &claims(json!({})), &as_secret).unwrap())
                    .await,
                "not signed with",
            );
        }
        let as_admin = all[1].sign(json!({ "role": "admin" }));
        let opened = run(&["instance", "open", "arena", "bob", "--token", &as_admin, "--target", &server.url]);
        assert_says(&opened.stdout, "arena~1");
        let request = IssuePlayerTokenRequest { zone: "arena~1".into(), player: "eve".into(), ..Default::default() };
        let issued =
            admin(&server).await.issue_player_token(authorised(request, Some(&as_admin)).unwrap()).await.unwrap();
        Player::try_join(&server, JoinRequest::default(), Some(&issued.get_ref().token)).await.unwrap();

        world.write(".keys", &strangers[2].public);
        while answer(&server, &strangers[2].sign(json!({}))).await != "good" {}
        assert_says(&answer(&server, &all[2].sign(json!({}))).await, "not signed with");
    }
    for (file, words) in [(&*all[0].private, "that is a private key"), ("{}", "no JWKS"), ("hello", "no public key")] {
        world.write(".keys", file);
        assert_says(&run(&["serve", "--listen", "127.0.0.1:0", "--public-keys", &path]).with_code(1).stderr, words);
    }
}

#[tokio::test]
async fn keys_are_fetched_from_the_provider_and_again_when_a_token_names_a_new_one() {
    let ([old, new, _], listener) = (providers(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let (url, set) =
        (format!("http://{}/jwks.json", listener.local_addr().unwrap()), Arc::new(Mutex::new(vec![old.jwk()])));
    let published = set.clone();
    std::thread::spawn(move || {
        for mut socket in listener.incoming().flatten() {
            let body = json!({ "keys": *published.lock().unwrap() }).to_string();
            _ = socket.read(&mut [0; 4096]);
            _ = write!(socket, "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        }
    });
    let server = Server::start(&["--jwks-url", &url]);
    assert_eq!(answer(&server, &old.sign(json!({}))).await, "good");
    *set.lock().unwrap() = vec![new.jwk()];
    let rotated = async {
        while answer(&server, &new.sign(json!({}))).await != "good" {
            tokio::time::sleep(std::time::Duration::from_millis(100)).await;
        }
    };
    tokio::time::timeout(PATIENCE, rotated).await.unwrap();
    assert_says(&answer(&server, &old.sign(json!({}))).await, "not signed with");
    assert_says(&run(&["serve", "--jwks-url", "ftp://127.0.0.1/keys"]).with_code(1).stderr, "must begin with https://");
}

#[tokio::test]
async fn audience_issuer_and_an_expiry_in_milliseconds_are_checked_where_that_is_set() {
    let sign = |changes| {
        jsonwebtoken::encode(&Header::default(), &claims(changes), &EncodingKey::from_secret(KEY.as_bytes()).unwrap())
            .unwrap()
    };
    let (parties, in_ms) =
        (["--audience", "zones", "--issuer", "studio"], jsonwebtoken::get_current_timestamp() * 1000);
    let strict = Server::start(&[&["--key", KEY, "--refuse-exp-in-ms"], &parties[..]].concat());
    for (changes, words) in [
        (json!({ "aud": ["shop", "zones"], "iss": "studio" }), "good"),
        (json!({ "aud": "shop", "iss": "studio" }), "aud is not"),
        (json!({ "aud": "zones", "iss": "other" }), "iss is not"),
        (json!({ "iss": "studio" }), "aud"),
        (json!({ "aud": "zones" }), "iss"),
        (json!({ "aud": "zones", "iss": "studio", "exp": in_ms }), "milliseconds"),
    ] {
        assert_says(&answer(&strict, &sign(changes)).await, words);
    }
    run(&[&["status", "--key", KEY, "--target", &strict.url], &parties[..]].concat()).with_code(0);
    let lenient = Server::start(&["--key", KEY]);
    assert_eq!(answer(&lenient, &sign(json!({ "exp": in_ms }))).await, "good");
    lenient.log_with("exp seems to be in milliseconds");
}
