; FastAPI and Starlette: routes, routers, dependencies and middleware.

; ---- Routes. Flask's decorators look the same, and the `key` keeps these from being pooled with them.

; @router.get("/{lift_id}"), @router.get(response_model=Lift, path="/")
((decorator (call
  function: (attribute object: (_) @receiver attribute: (_) @verb)
  arguments: [(argument_list . (expression) @key)
              (argument_list (keyword_argument name: (_) @_label value: (_) @key))])) @provide @entry
  (#any-of? @verb "get" "post" "put" "patch" "delete" "head" "options" "trace" "websocket" "websocket_route")
  (#eq? @_label "path")
  (#comes-from? @receiver "fastapi" "starlette")
  (#replace! @verb "^websocket.*" "GET")
  (#set! space "url")
  (#set! key "{}"))

; def add_routes(router): @router.get("/"), where nothing says what `router` is
((decorator (call
  function: (attribute object: (identifier) @receiver attribute: (_) @verb)
  arguments: (argument_list . (string) @key))) @provide @entry
  (#any-of? @verb "get" "post" "put" "patch" "delete")
  (#match? @receiver "(app|router)$")
  (#not-comes-from? @receiver "flask" "quart" "ninja" "sanic" "bottle" "aiohttp")
  (#spell! @verb)
  (#set! space "url")
  (#set! key "{}")
  (#set! likely))

; @app.api_route("/lifts", methods=["GET", "HEAD"])
((decorator (call
  function: (attribute object: (_) @receiver attribute: (_) @_route)
  arguments: (argument_list . (_) @key
    (keyword_argument name: (_) @_label value: [(_ (string) @verb) (identifier) @verb])?))) @provide @entry
  (#any-of? @_route "api_route" "route")
  (#eq? @_label "methods")
  (#comes-from? @receiver "fastapi" "starlette")
  (#set! space "url")
  (#set! key "{}")
  (#set! verb "GET"))

; router.add_api_route("/lifts", browse, methods=["GET"])
((call
  function: (attribute object: (_) @receiver attribute: (_) @_add)
  arguments: (argument_list . (_) @key . (_) @value
    (keyword_argument name: (_) @_label value: [(_ (string) @verb) (identifier) @verb])?)) @provide
  (#any-of? @_add "add_api_route" "add_route" "add_api_websocket_route" "add_websocket_route")
  (#eq? @_label "methods")
  (#comes-from? @receiver "fastapi" "starlette")
  (#set! space "url")
  (#set! verb "GET"))

; Route("/lifts", browse, methods=["GET"])
((call
  function: (_) @_route
  arguments: (argument_list . (_) @key . (_) @value
    (keyword_argument name: (_) @_label value: [(_ (string) @verb) (identifier) @verb])?)) @provide
  (#eq? @_label "methods")
  (#not-match? @value "(^|[=.])[A-Z]\\w*$")
  (#resolves-to? @_route "starlette.routing.Route" "starlette.routing.WebSocketRoute" "fastapi.routing.APIRoute")
  (#set! space "url")
  (#set! verb "GET"))

; Route("/lifts", LiftEndpoint)
((call function: (_) @_route arguments: (argument_list . (_) @key . (_) @value)) @provide
  (#match? @value "(^|[=.])[A-Z]\\w*$")
  (#resolves-to? @_route "starlette.routing.Route" "starlette.routing.WebSocketRoute")
  (#set! space "url"))

; ---- Prefixes

; APIRouter(prefix="/lifts")
((call function: (_) @_class arguments: (argument_list (keyword_argument name: (_) @_label value: (_) @key))) @group
  (#eq? @_label "prefix")
  (#match? @_class "Router$")
  (#comes-from? @_class "fastapi")
  (#set! space "url"))

; app.include_router(lifts.router, prefix="/v1")
((call
  function: (attribute object: (_) @receiver attribute: (_) @_include)
  arguments: (argument_list . (_) @value (keyword_argument name: (_) @_label value: (_) @key)?)) @mount
  (#eq? @_include "include_router")
  (#eq? @_label "prefix")
  (#set! space "url"))

; for router in (lifts.router, slopes.router): app.include_router(router), or with the list in a variable
((for_statement
  left: (identifier) @_each
  right: [(list (_) @value) (tuple (_) @value)]
  body: (block (expression_statement (call
    function: (attribute object: (_) @receiver attribute: (_) @_include)
    arguments: (argument_list . (_) @_router (keyword_argument name: (_) @_label value: (_) @key)?)) @mount)))
  (#eq? @_include "include_router")
  (#eq? @_router @_each)
  (#eq? @_label "prefix")
  (#set! space "url"))
((module
  (expression_statement (assignment left: (identifier) @_list right: [(list (_) @value) (tuple (_) @value)]))
  (for_statement
    left: (identifier) @_each
    right: (identifier) @_source
    body: (block (expression_statement (call
      function: (attribute object: (_) @receiver attribute: (_) @_include)
      arguments: (argument_list . (_) @_router (keyword_argument name: (_) @_label value: (_) @key)?)) @mount))))
  (#eq? @_include "include_router")
  (#eq? @_source @_list)
  (#eq? @_router @_each)
  (#eq? @_label "prefix")
  (#set! space "url"))

; app.mount("/v2", second_app)
((call
  function: (attribute object: (_) @receiver attribute: (_) @_mount)
  arguments: (argument_list . (_) @key . (_) @value)) @mount
  (#eq? @_mount "mount")
  (#comes-from? @receiver "fastapi" "starlette")
  (#set! space "url"))

; Mount("/lifts", routes=[...]), Mount("/lifts", routes=lift_routes)
((call function: (_) @_mount arguments: (argument_list . (_) @key (keyword_argument value: (list) @within))) @group
  (#resolves-to? @_mount "starlette.routing.Mount")
  (#set! space "url"))
((call function: (_) @_mount arguments: (argument_list . (_) @key . (_) @value)) @mount
  (#not-match? @value "^routes=\\[")
  (#resolves-to? @_mount "starlette.routing.Mount")
  (#set! space "url"))

; ---- Names

; A route goes by its function's name, unless it has name="lift".
((decorated_definition
  (decorator (call function: (attribute object: (_) @_router attribute: (_) @_verb) arguments: (_) @_arguments))
  (function_definition name: (_) @key) @provide)
  (#any-of? @_verb "get" "post" "put" "patch" "delete" "api_route" "websocket")
  (#not-match? @_arguments "\\bname *=")
  (#comes-from? @_router "fastapi")
  (#spell! @key)
  (#set! space "endpoint"))
((decorator (call
  function: (attribute object: (_) @_router)
  arguments: (argument_list (keyword_argument name: (_) @_label value: (_) @key)))) @provide
  (#eq? @_label "name")
  (#comes-from? @_router "fastapi")
  (#set! space "endpoint"))

; request.url_for("read_lift"), app.url_path_for("read_lift")
((call function: (attribute attribute: (_) @_method) arguments: (argument_list . (_) @key)) @require
  (#any-of? @_method "url_for" "url_path_for")
  (#set! space "endpoint")
  (#set! kind "str")
  (#set! optional))

; ---- Dependencies

; Depends(get_user) calls it.
((call function: (_) @_depends arguments: (argument_list . [(identifier) (attribute)] @ref.call))
  (#resolves-to? @_depends "fastapi.Depends" "fastapi.Security"))

; def read(user=Depends(get_user)) has what get_user returns.
((default_parameter value: (call function: (_) @_depends arguments: (argument_list . (_) @callee))) @of
  (#resolves-to? @_depends "fastapi.Depends" "fastapi.Security")
  (#spell! @type @_depends " result")
  (#spell! @call @_depends " result"))

; ---- What the application calls

; @app.on_event("startup"), @app.exception_handler(Closed)
((decorator (call function: (attribute object: (_) @_app attribute: (_) @_hook))) @entry
  (#any-of? @_hook "on_event" "exception_handler" "middleware")
  (#comes-from? @_app "fastapi" "starlette"))

((class_definition name: (_) @_class superclasses: (_) body: (block (function_definition name: (_) @_name) @entry))
  (#any-of? @_name
    "dispatch" "get" "post" "put" "patch" "delete" "on_connect" "on_receive" "on_disconnect" "authenticate"
    "get_route_handler" "render")
  (#comes-from? @_class "starlette" "fastapi")
  (#not-comes-from? @_class "starlette.testclient" "fastapi.testclient"))

; Middleware runs on every request of a test client.
((decorator (call function: (attribute object: (_) @_app attribute: (_) @_hook))) @provide
  (#eq? @_hook "middleware")
  (#comes-from? @_app "fastapi" "starlette")
  (#set! space "starlette-request")
  (#set! key "middleware"))
((call function: (attribute attribute: (_) @_add) arguments: (argument_list . (_) @value)) @provide
  (#eq? @_add "add_middleware")
  (#set! space "starlette-request")
  (#set! key "middleware"))
