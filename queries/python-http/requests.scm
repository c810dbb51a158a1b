; Requests, which lead to the route that serves their URL.

; client.get("/lifts/3"), requests.post(f"{BASE}/lifts", json=lift)
((call
  function: (attribute object: (_) @receiver attribute: (_) @verb)
  arguments: [(argument_list . (expression) @key)
              (argument_list (keyword_argument name: (_) @_label value: (_) @key))]) @require
  (#any-of? @verb "get" "post" "put" "patch" "delete" "head" "options" "websocket_connect")
  (#any-of? @_label "url" "path")
  (#not-match? @key "^[\"'][^/]*$")
  (#not-match? @receiver "([.]json[(][)]|[.](data|json|headers|context|cookies|session))$")
  (#comes-from? @receiver
    "requests" "httpx" "aiohttp" "django.test" "rest_framework.test" "fastapi.testclient" "starlette.testclient"
    "flask.Flask.test_client" "flask.testing" "quart.Quart.test_client")
  (#not-comes-from? @receiver "django.test.RequestFactory" "rest_framework.test.APIRequestFactory")
  (#replace! @verb "websocket_connect" "GET")
  (#set! space "url")
  (#set! kind "call"))

; A plugin's fixture or a mixin's attribute has no type, but a client by its name that is given a path is likely one.
((call
  function: (attribute object: (_) @receiver attribute: (_) @verb)
  arguments: (argument_list . (expression) @key)) @require
  (#any-of? @verb "get" "post" "put" "patch" "delete" "head" "options")
  (#match? @receiver "(^|[._])client$")
  (#match? @key "^f?[\"'](/|[{][^}]*[}]/)|^[\\w.]*(?i:url|endpoint)\\w*$")
  (#spell! @verb)
  (#set! space "url")
  (#set! kind "call")
  (#set! likely))

; client.request("POST", "/lifts")
((call
  function: (attribute object: (_) @receiver attribute: (_) @_method)
  arguments: (argument_list . (_) @verb . (_) @key)) @require
  (#any-of? @_method "request" "stream" "generic")
  (#comes-from? @receiver
    "requests" "httpx" "aiohttp" "django.test" "rest_framework.test" "fastapi.testclient" "starlette.testclient"
    "flask.Flask.test_client" "flask.testing" "quart.Quart.test_client")
  (#set! space "url")
  (#set! kind "call"))

; httpx.Client(base_url="http://test/v1")
((call function: (_) @_class arguments: (argument_list (keyword_argument name: (_) @_label value: (_) @key))) @group
  (#eq? @_label "base_url")
  (#comes-from? @_class "httpx" "aiohttp" "fastapi.testclient" "starlette.testclient")
  (#set! space "url")
  (#set! key "{}/"))

; ---- A test client's request passes through the application's middleware.

((call function: (attribute object: (_) @_client attribute: (_) @key) arguments: (argument_list . (_))) @require
  (#any-of? @key "get" "post" "put" "patch" "delete")
  (#match? @_client "(?i)client([(].*[)])?$")
  (#comes-from? @_client "django.test" "rest_framework.test")
  (#spell! @key "middleware")
  (#set! space "django-request")
  (#set! kind "call")
  (#set! all)
  (#set! optional))
((call function: (attribute object: (_) @_client attribute: (_) @key) arguments: (argument_list . (_))) @require
  (#any-of? @key "get" "post" "put" "patch" "delete")
  (#match? @_client "(?i)client([(].*[)])?$")
  (#comes-from? @_client "fastapi.testclient" "starlette.testclient")
  (#spell! @key "middleware")
  (#set! space "starlette-request")
  (#set! kind "call")
  (#set! all)
  (#set! optional))
((call function: (attribute object: (_) @_client attribute: (_) @key) arguments: (argument_list . (_))) @require
  (#any-of? @key "get" "post" "put" "patch" "delete")
  (#match? @_client "(?i)client([(].*[)])?$")
  (#comes-from? @_client "flask.Flask.test_client" "flask.testing")
  (#spell! @key "middleware")
  (#set! space "flask-request")
  (#set! kind "call")
  (#set! all)
  (#set! optional))
