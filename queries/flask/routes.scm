; Routes and blueprints, and in the space "endpoint" the names that url_for() knows them by.

; ---- Routes

; @app.route("/owls/<int:ring>", methods=["POST"])
((decorator (call
  function: (attribute object: (_) @receiver attribute: (_) @_route)
  arguments: (argument_list . (_) @key
    (keyword_argument
      name: (_) @_label
      value: [(list (_) @verb) (tuple (_) @verb) (set (_) @verb) (identifier) @verb (attribute) @verb])?)))
  @provide @entry
  (#eq? @_route "route")
  (#eq? @_label "methods")
  (#comes-from? @receiver "flask" "quart" "flask_smorest" "apiflask")
  (#set! space "url")
  (#set! verb "GET"))

; def add_routes(app): @app.route("/owls"), where nothing says what `app` is
((decorator (call
  function: (attribute object: (identifier) @receiver attribute: (_) @_route)
  arguments: (argument_list . (string) @key
    (keyword_argument name: (_) @_label value: [(list (_) @verb) (tuple (_) @verb) (identifier) @verb])?)))
  @provide @entry
  (#eq? @_route "route")
  (#eq? @_label "methods")
  (#match? @receiver "(app|bp|blueprint)$")
  (#not-comes-from? @receiver "fastapi" "starlette" "bottle" "sanic")
  (#set! space "url")
  (#set! verb "GET")
  (#set! likely))

; @app.post("/owls")
((decorator (call
  function: (attribute object: (_) @receiver attribute: (_) @verb)
  arguments: (argument_list . (_) @key))) @provide @entry
  (#any-of? @verb "get" "post" "put" "patch" "delete")
  (#comes-from? @receiver "flask" "quart" "flask_smorest" "apiflask")
  (#spell! @verb)
  (#set! space "url"))

; app.add_url_rule("/owls", "owls", show), app.add_url_rule("/owls", view_func=show)
((call
  function: (attribute object: (_) @receiver attribute: (_) @_add)
  arguments: [(argument_list . (_) @key . (expression) . (expression) @value)
              (argument_list . (_) @key (keyword_argument name: (_) @_label value: (_) @value))]) @provide
  (#eq? @_add "add_url_rule")
  (#eq? @_label "view_func")
  (#not-match? @value "[.]as_view[(]")
  (#set! space "url")
  (#set! verb "GET"))
((call
  function: (attribute attribute: (_) @_add)
  arguments: [(argument_list . (_) . (expression) . (expression) @value
                (keyword_argument name: (_) @_methods value: (_ (string) @verb)))
              (argument_list
                (keyword_argument name: (_) @_label value: (_) @value)
                (keyword_argument name: (_) @_methods value: (_ (string) @verb)))
              (argument_list
                (keyword_argument name: (_) @_methods value: (_ (string) @verb))
                (keyword_argument name: (_) @_label value: (_) @value))]) @provide
  (#eq? @_add "add_url_rule")
  (#eq? @_label "view_func")
  (#eq? @_methods "methods")
  (#not-match? @value "[.]as_view[(]")
  (#set! space "url")
  (#set! verb "GET"))

; app.add_url_rule("/owls", view_func=Owls.as_view("owls"))
((call
  function: (attribute object: (_) @receiver attribute: (_) @_add)
  arguments: (argument_list . (_) @key
    [(call function: (attribute object: (_) @value attribute: (_) @_as_view))
     (keyword_argument value: (call function: (attribute object: (_) @value attribute: (_) @_as_view)))])) @mount
  (#eq? @_add "add_url_rule")
  (#eq? @_as_view "as_view")
  (#set! space "url"))

; api.add_resource(Owls, "/owls", "/birds")
((call
  function: (attribute object: (_) @receiver attribute: (_) @_add)
  arguments: (argument_list . (_) @value (expression) @key)) @mount
  (#eq? @_add "add_resource")
  (#comes-from? @receiver "flask_restful" "flask_restx")
  (#set! space "url"))

; Api(blueprint, prefix="/v1")
((call
  function: (_) @_api
  arguments: (argument_list . (expression)? @receiver (keyword_argument name: (_) @_label value: (_) @key)?)) @group
  (#eq? @_label "prefix")
  (#resolves-to? @_api "flask_restful.Api" "flask_restx.Api")
  (#set! space "url"))

; class Owls(MethodView): def get(self)
((class_definition
  name: (_) @_class
  superclasses: (_)
  body: (block [(function_definition name: (_) @verb) @provide @entry
                (decorated_definition (function_definition name: (_) @verb) @provide @entry)]))
  (#any-of? @verb "get" "post" "put" "patch" "delete" "head" "options" "dispatch_request")
  (#comes-from? @_class "flask.views" "quart.views" "flask_restful" "flask_restx")
  (#replace! @verb "dispatch_request" "ANY")
  (#set! space "url")
  (#set! mounted))

; ---- Prefixes

; Blueprint("owls", __name__, url_prefix="/owls")
((call function: (_) @_class arguments: (argument_list (keyword_argument name: (_) @_label value: (_) @key))) @group
  (#eq? @_label "url_prefix")
  (#comes-from? @_class "flask.Blueprint" "flask.blueprints" "quart.Blueprint" "flask_smorest" "apiflask")
  (#set! space "url"))

; app.register_blueprint(owls, url_prefix="/birds")
((call
  function: (attribute object: (_) @receiver attribute: (_) @_register)
  arguments: (argument_list . (_) @value (keyword_argument name: (_) @_label value: (_) @key)?)) @mount
  (#eq? @_register "register_blueprint")
  (#eq? @_label "url_prefix")
  (#set! space "url")
  (#set! replaces))

; ---- Endpoints

; @owls.route("/") def show() is "owls.show".
((decorated_definition
  (decorator (call function: (attribute object: (_) @receiver attribute: (_) @_route) arguments: (_) @_arguments))
  (function_definition name: (_) @key) @provide)
  (#any-of? @_route "route" "get" "post" "put" "patch" "delete")
  (#not-match? @_arguments "endpoint *=")
  (#not-comes-from? @receiver "fastapi" "starlette" "unittest" "mock")
  (#spell! @key)
  (#set! space "endpoint"))

; Inside its blueprint it is also ".show".
((decorated_definition
  (decorator (call function: (attribute object: (_) @_owner attribute: (_) @_route)))
  (function_definition name: (_) @key) @provide)
  (#any-of? @_route "route" "get" "post" "put" "patch" "delete")
  (#comes-from? @_owner "flask" "quart")
  (#spell! @key)
  (#set! space "endpoint")
  (#set! key ".{}"))

; @app.route("/", endpoint="home")
((decorator (call
  function: (attribute object: (_) @receiver)
  arguments: (argument_list (keyword_argument name: (_) @_label value: (_) @key)))) @provide
  (#eq? @_label "endpoint")
  (#comes-from? @receiver "flask" "quart")
  (#set! space "endpoint"))

; app.add_url_rule("/", "home", index), app.add_url_rule("/", view_func=Owls.as_view("owls"))
((call
  function: (attribute object: (_) @receiver attribute: (_) @_add)
  arguments: [(argument_list . (_) . (string) @key . (expression) @value)
              (argument_list . (_) . [(string) @key (keyword_argument name: (_) @_endpoint value: (_) @key)]
                (keyword_argument name: (_) @_label value: (_) @value))
              (argument_list . (_) . (keyword_argument
                name: (_) @_label
                value: (call arguments: (argument_list . (string) @key)) @value))]) @provide
  (#eq? @_add "add_url_rule")
  (#eq? @_endpoint "endpoint")
  (#eq? @_label "view_func")
  (#set! space "endpoint"))
((call
  function: (attribute object: (_) @receiver attribute: (_) @_add)
  arguments: (argument_list . (_) . (keyword_argument name: (_) @_label value: [(identifier) (attribute)] @value)))
  @provide
  (#eq? @_add "add_url_rule")
  (#eq? @_label "view_func")
  (#split! @value "(?<key>\\w+)$")
  (#set! space "endpoint"))

((call function: (_) @_class arguments: (argument_list . (_) @key)) @group
  (#match? @_class "Blueprint$")
  (#comes-from? @_class "flask" "quart" "flask_smorest" "apiflask")
  (#set! space "endpoint")
  (#set! key "{}."))

; A blueprint inside another adds its name to that one's.
((call function: (attribute object: (_) @receiver attribute: (_) @_register) arguments: (argument_list . (_) @value))
  @mount
  (#eq? @_register "register_blueprint")
  (#set! space "endpoint"))

; redirect(url_for("owls.show")) sends the client on to that view.
((call
  function: (_) @_redirect
  arguments: (argument_list . (call function: (_) @_url_for arguments: (argument_list . (_) @key)) @require))
  (#match? @_redirect "redirect$")
  (#resolves-to? @_url_for "flask.url_for" "quart.url_for")
  (#set! space "endpoint"))

; Anywhere else, url_for("owls.show") names a view, and does not run it.
((call function: (_) @_url_for arguments: (argument_list . (_) @key)) @require
  (#not-match? @key "static.$")
  (#resolves-to? @_url_for "flask.url_for" "quart.url_for")
  (#set! space "endpoint")
  (#set! kind "str"))
