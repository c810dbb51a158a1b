; Requests through a client object. In `await client.get<Jar>(url)`, the grammar puts the `await` inside the call.
; The arguments are what requires, because a call of this shape may also be a router that gets mounted.

; axios.create({ baseURL: "/api" })
((call_expression
   function: (member_expression property: (_) @_method)
   arguments: (arguments . (object [(pair key: (_) @_option value: (_) @key)
                                    (shorthand_property_identifier) @_option @key]))) @group
  (#any-of? @_method "create" "extend")
  (#any-of? @_option "baseURL" "prefixUrl")
  (#set! space "url") (#set! key "{}/"))

; axios.get("/api/jars"), request(app).post("/api/jars"). A path or a URL is told from a map's key by its text.
((call_expression
   function: [(member_expression object: (_) @receiver property: (_) @verb)
              (await_expression (member_expression object: (_) @receiver property: (_) @verb))]
   arguments: (arguments . (_) @key) @require)
  (#any-of? @verb "get" "post" "put" "patch" "delete" "del" "head" "options")
  (#match? @key "^[\"'`]|/|(?i:url|uri|path|endpoint|route|api)|^[A-Z_.]+$")
  (#not-match? @receiver "[hH]eaders$|[pP]arams$")
  (#comes-from? @receiver "axios" "ky" "got" "superagent" "supertest" "chai.request"
    "@playwright/test.APIRequestContext")
  (#replace! @verb "^del$" "delete")
  (#set! space "url"))

; http.get("jars"): a project's wrapper, which may put anything before the path. The dot makes the URL relative.
((call_expression
   function: [(member_expression object: (_) @_client property: (_) @verb)
              (await_expression (member_expression object: (_) @_client property: (_) @verb))]
   arguments: (arguments . [(string) (template_string) (binary_expression)] @key) @require)
  (#any-of? @verb "get" "post" "put" "patch" "delete")
  (#match? @_client "^(\\w+[.])?[$]?((?i:http|api|axios|rest)(Client|Service|Instance)?|\\w+(Api|Http))([.]\\w+)?$")
  (#not-match? @_client "[hH]eaders$|[pP]arams$")
  (#not-comes-from? @_client "axios" "ky" "got" "superagent" "supertest" "express" "msw" "http" "node:http"
    "@angular/common/http" "fastify" "hono")
  (#spell! @verb)
  (#set! space "url") (#set! key ".{}") (#set! likely))

; client.get("/jars"), whatever it is called, if what it returns comes from such a library
((call_expression
   function: [(member_expression object: (_) @_client property: (_) @verb) @_method
              (await_expression (member_expression object: (_) @_client property: (_) @verb) @_method)]
   arguments: (arguments . [(string) (template_string)] @key) @require)
  (#any-of? @verb "get" "post" "put" "patch" "delete")
  (#match? @key "/")
  (#not-comes-from? @_client "axios" "ky" "got" "superagent" "supertest")
  (#comes-from? @_method "axios" "ky" "got" "superagent" "supertest" "fetch")
  (#spell! @verb)
  (#set! space "url") (#set! key ".{}") (#set! likely))

; private client: AxiosInstance, made elsewhere with a base URL that is not known
((call_expression
   function: [(member_expression object: (_) @_client property: (_) @verb)
              (await_expression (member_expression object: (_) @_client property: (_) @verb))]
   arguments: (arguments . [(string) (template_string)] @key) @require)
  (#any-of? @verb "get" "post" "put" "patch" "delete")
  (#match? @key "^./")
  (#comes-from? @_client "axios.AxiosInstance")
  (#not-comes-from? @_client "axios.create")
  (#spell! @verb)
  (#set! space "url") (#set! key ".{}") (#set! likely))

; test("lists", async ({ request }) => request.get("/api/jars")), in Playwright
((await_expression (call_expression
   function: (member_expression object: (_) @_client property: (_) @verb)
   arguments: (arguments . [(string) (template_string)] @key) @require))
  (#any-of? @_client "request" "page.request" "context.request")
  (#any-of? @verb "get" "post" "put" "patch" "delete" "head")
  (#spell! @verb)
  (#set! space "url") (#set! likely))

; axios({ url: "/api/jars", method: "post" }), client.request({ ... })
((call_expression
   function: [(identifier) @receiver (member_expression) @receiver (await_expression (_) @receiver)]
   arguments: (arguments . (object (pair key: (_) @_option value: (_) @key)) @_options)) @require
  (#eq? @_option "url")
  (#not-match? @_options "[{,]\\s*(method\\b|[.]{3})")
  (#comes-from? @receiver "axios")
  (#set! space "url") (#set! verb "GET"))
((call_expression
   function: [(identifier) @receiver (member_expression) @receiver (await_expression (_) @receiver)]
   arguments: (arguments . [
     (object (pair key: (_) @_url value: (_) @key) (pair key: (_) @_method value: (_) @verb))
     (object (pair key: (_) @_method value: (_) @verb) (pair key: (_) @_url value: (_) @key))])) @require
  (#eq? @_url "url")
  (#eq? @_method "method")
  (#comes-from? @receiver "axios")
  (#set! space "url"))

; axios("/api/jars"), axios("/api/jars", { method: "post" })
((call_expression function: (identifier) @receiver arguments: (arguments . [(string) (template_string)] @key .))
  @require
  (#match? @key "^.(/|[$])")
  (#comes-from? @receiver "axios" "ky" "got")
  (#set! space "url") (#set! verb "GET"))
((call_expression
   function: (identifier) @receiver
   arguments: (arguments . (_) @key . (object (pair key: (_) @_option value: (_) @verb)))) @require
  (#eq? @_option "method")
  (#comes-from? @receiver "axios" "ky" "got")
  (#set! space "url"))
