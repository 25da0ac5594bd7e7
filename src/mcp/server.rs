//! Routes each request to the area that handles it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CompleteRequestParams, CompleteResult, GetPromptRequestParams,
    GetPromptResponse, Implementation, ListPromptsResult, ListResourceTemplatesResult, ListResourcesResult,
    ListToolsResult, PaginatedRequestParams, ReadResourceRequestParams, ReadResourceResponse,
    ServerCapabilities, ServerConfig, SubscribeRequestParams, SubscriptionFilter, UnsubscribeRequestParams,
};
use rmcp::service::{RequestContext, SubscriptionContext};
use rmcp::{ErrorData, RoleServer, ServerHandler};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::sync::watch;

use crate::bundle::builtin;
use crate::bundle::schema::interface::{Half, Hint};
use crate::cards;
use crate::fault::{Fault, Kind, fault};
use crate::mcp::area::{App, Call, Reply};
use crate::mcp::client::{Client, Rounds};
use crate::mcp::subscribers::Subscribers;
use crate::mcp::{AREAS, GRACE, arguments, declared};

/// Requests are handled in the order they came, but none holds up the next for longer than this.
const TURN: Duration = Duration::from_millis(100);
const MAX_COMPLETIONS: usize = 100;

type Context = RequestContext<RoleServer>;
type Answer<T> = Result<T, ErrorData>;
type Page = Option<PaginatedRequestParams>;

pub struct Server {
    app: Arc<App>,
    /// Becomes true when input has ended.
    closed: watch::Receiver<bool>,
    rounds: Arc<Rounds>,
    subscribers: Mutex<Subscribers>,
    turn: tokio::sync::Mutex<()>,
}

impl Server {
    pub fn new(app: Arc<App>, closed: watch::Receiver<bool>) -> Self {
        Self {
            app,
            closed,
            rounds: Arc::default(),
            subscribers: Mutex::default(),
            turn: tokio::sync::Mutex::default(),
        }
    }

    fn subscribers(&self) -> MutexGuard<'_, Subscribers> {
        self.subscribers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn input_ended(&self) {
        let _ = self.closed.clone().wait_for(|closed| *closed).await;
    }

    /// Runs a handler on another thread, in its turn.
    async fn work<T: Send + 'static>(&self, job: impl FnOnce(&App) -> T + Send + 'static) -> Answer<T> {
        let turn = self.turn.lock().await;
        let app = Arc::clone(&self.app);
        let mut task = tokio::task::spawn_blocking(move || job(&app));
        let quick = tokio::time::timeout(TURN, &mut task).await;
        drop(turn);
        let done = match quick {
            Ok(done) => done,
            Err(_) => task.await,
        };
        done.map_err(|error| internal(&fault!("mcp.internal", cause = error.to_string())))
    }
}

fn internal(fault: &Fault) -> ErrorData {
    ErrorData::internal_error(fault.to_string(), None)
}

fn unknown(kind: &str, name: &str) -> ErrorData {
    let name: String = name.chars().take(200).collect();
    ErrorData::invalid_params(fault!("mcp.unknown", kind = kind, name = name).to_string(), None)
}

fn shaped<T: DeserializeOwned>(value: Value) -> Answer<T> {
    serde_json::from_value(value)
        .map_err(|error| internal(&fault!("mcp.internal", cause = error.to_string())))
}

fn tool_result(result: Result<Reply, Fault>) -> Value {
    let text = |text: String| json!({"type": "text", "text": text});
    match result {
        Ok(Reply { texts, mut structured, brief }) => {
            let mut content: Vec<Value> = texts.into_iter().map(text).collect();
            if let Some(brief) = brief {
                let marked = cards::render("mcp/brief.txt", &json!({"brief": brief})).unwrap_or_default();
                content.push(json!({"type": "text", "text": marked.trim_end(), "annotations": {"audience": ["assistant"]}}));
                structured.iter_mut().for_each(|structured| structured["brief"] = json!(brief));
            }
            let mut result = json!({"content": content, "isError": false});
            structured.into_iter().for_each(|structured| result["structuredContent"] = structured);
            result
        }
        // Text alone: some clients check an error's structure against the output schema.
        Err(fault) => json!({"content": [text(fault.to_string())], "isError": true}),
    }
}

#[allow(deprecated, reason = "legacy clients subscribe with `resources/subscribe`")]
impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        let capabilities = ServerCapabilities::builder()
            .enable_tools()
            .enable_prompts()
            .enable_resources()
            .enable_resources_subscribe()
            .enable_completions();
        let halves = [(Half::Tutor, "templates/mcp/tutor.md"), (Half::Coach, "templates/mcp/coach.md")];
        let halves = halves.into_iter().filter(|(half, _)| self.app.serves(*half));
        let instructions: Vec<&str> = halves.filter_map(|(_, path)| builtin::source(path)).collect();
        ServerConfig::new(capabilities.build())
            .with_server_info(Implementation::new("miyagi", env!("CARGO_PKG_VERSION")))
            .with_instructions(instructions.join("\n"))
    }

    async fn list_tools(&self, _: Page, _: Context) -> Answer<ListToolsResult> {
        shaped(declared::list_tools(&self.app))
    }

    async fn call_tool(&self, request: CallToolRequestParams, context: Context) -> Answer<CallToolResponse> {
        let (half, tool, handler) =
            declared::tool(&self.app, &request.name).ok_or_else(|| unknown("tool", &request.name))?;
        let (peer, cancelled) = (context.peer.clone(), context.ct.clone());
        let client = Arc::new(Client::new(context, Arc::clone(&self.rounds), &request));
        let asked = Arc::clone(&client);
        let work = self.work(move |app| {
            let sent = request.arguments.unwrap_or_default();
            let ignored = arguments::unknown(&request.name, tool, &sent)?;
            let arguments = arguments::check(tool, sent)?;
            Ok((handler.call)(&Call { app, client: &asked, arguments })?.briefed(&ignored))
        });
        let saves = self.app.tutor.home.saves();
        let abandoned = async {
            tokio::select! {
                () = cancelled.cancelled() => {}
                () = async { self.input_ended().await; tokio::time::sleep(GRACE).await } => {}
            }
            client.cancel.cancel();
            std::future::pending().await
        };
        let result = tokio::select! {
            result = work => result?,
            never = abandoned => never,
        };
        if let Some(question) = client.take_question() {
            return shaped(question).map(CallToolResponse::InputRequired);
        }
        let subscribers = self.subscribers().clone();
        // The coach saves for itself, and its lessons are in the review queue.
        let may_have_queued = half == Half::Coach && result.is_ok() && !tool.hints.contains(&Hint::ReadOnly);
        if !subscribers.is_empty() && (may_have_queued || self.app.tutor.home.saves() != saves) {
            for uri in declared::live_resources(&self.app) {
                subscribers.notify(&peer, uri).await;
            }
        }
        shaped(tool_result(result)).map(CallToolResponse::Complete)
    }

    async fn list_resources(&self, _: Page, _: Context) -> Answer<ListResourcesResult> {
        shaped(self.work(declared::list_resources).await?)
    }

    async fn list_resource_templates(&self, _: Page, _: Context) -> Answer<ListResourceTemplatesResult> {
        shaped(declared::list_templates(&self.app))
    }

    async fn read_resource(
        &self,
        request: ReadResourceRequestParams,
        _: Context,
    ) -> Answer<ReadResourceResponse> {
        let uri = request.uri;
        let resource = declared::resource(&self.app, &uri).ok_or_else(|| unknown("resource", &uri))?;
        let wanted = uri.clone();
        let text = self.work(move |app| AREAS.iter().find_map(|area| (area.read)(app, &wanted))).await?;
        let text = text.ok_or_else(|| unknown("resource", &uri))?.map_err(|fault| internal(&fault))?;
        let contents = json!([{"uri": uri, "mimeType": declared::mime_type(resource), "text": text}]);
        shaped(json!({"contents": contents})).map(ReadResourceResponse::Complete)
    }

    async fn list_prompts(&self, _: Page, _: Context) -> Answer<ListPromptsResult> {
        shaped(declared::list_prompts(&self.app))
    }

    async fn get_prompt(&self, request: GetPromptRequestParams, _: Context) -> Answer<GetPromptResponse> {
        let (name, arguments) = (request.name, request.arguments.unwrap_or_default());
        let prompt = declared::prompt(&self.app, &name).ok_or_else(|| unknown("prompt", &name))?;
        let wanted = name.clone();
        let text = self
            .work(move |app| AREAS.iter().find_map(|area| (area.prompt)(app, &wanted, &arguments)))
            .await?;
        let text = text.ok_or_else(|| unknown("prompt", &name))?.map_err(|fault| match fault.kind() {
            Kind::Invalid | Kind::Usage => ErrorData::invalid_params(fault.to_string(), None),
            _ => internal(&fault),
        })?;
        let messages = json!([{"role": "user", "content": {"type": "text", "text": text}}]);
        shaped(json!({"description": prompt.description, "messages": messages}))
            .map(GetPromptResponse::Complete)
    }

    async fn complete(&self, request: CompleteRequestParams, _: Context) -> Answer<CompleteResult> {
        let (name, typed) = (request.argument.name, request.argument.value.to_lowercase());
        let mut values = self.work(move |app| declared::choices(app, &name)).await?;
        values.retain(|value| value.to_lowercase().contains(&typed));
        values.sort_by_key(|value| !value.to_lowercase().starts_with(&typed));
        let total = values.len();
        values.truncate(MAX_COMPLETIONS);
        shaped(json!({"completion": {"values": values, "total": total, "hasMore": total > MAX_COMPLETIONS}}))
    }

    async fn subscribe(&self, request: SubscribeRequestParams, _: Context) -> Answer<()> {
        let resource =
            declared::resource(&self.app, &request.uri).ok_or_else(|| unknown("resource", &request.uri))?;
        if resource.live {
            self.subscribers().uris.insert(request.uri);
        }
        Ok(())
    }

    async fn unsubscribe(&self, request: UnsubscribeRequestParams, _: Context) -> Answer<()> {
        self.subscribers().uris.remove(&request.uri);
        Ok(())
    }

    fn accepted_subscription_filter(&self, requested: &SubscriptionFilter) -> Option<SubscriptionFilter> {
        Some(requested.clone())
    }

    async fn listen(&self, context: SubscriptionContext) -> Answer<()> {
        self.subscribers().streams.push(context.sink().clone());
        tokio::select! {
            () = context.cancelled() => {}
            () = self.input_ended() => {}
        }
        self.subscribers().streams.retain(|stream| stream.id() != context.sink().id());
        Ok(())
    }
}
