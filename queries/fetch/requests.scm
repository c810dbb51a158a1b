; In `await $fetch<Jar>(url)`, the grammar puts the `await` inside the call.

; fetch("/api/jars")
((call_expression
   function: [(identifier) @_fetch (member_expression) @_fetch (await_expression (_) @_fetch)]
   arguments: (arguments . (_) @key .)) @require
  (#resolves-to? @_fetch "fetch" "window.fetch" "globalThis.fetch" "node-fetch" "cross-fetch" "undici.fetch" "$fetch"
    "useFetch" "useLazyFetch" "ofetch.ofetch" "ofetch.$fetch")
  (#set! space "url") (#set! verb "GET"))

; fetch("/api/jars", { headers })
((call_expression
   function: [(identifier) @_fetch (member_expression) @_fetch (await_expression (_) @_fetch)]
   arguments: (arguments . (_) @key . (object) @_options)) @require
  (#resolves-to? @_fetch "fetch" "window.fetch" "globalThis.fetch" "node-fetch" "cross-fetch" "undici.fetch" "$fetch"
    "useFetch" "useLazyFetch" "ofetch.ofetch" "ofetch.$fetch")
  (#not-match? @_options "[{,]\\s*([\"']?method\\b|[.]{3})")
  (#set! space "url") (#set! verb "GET"))

; fetch("/api/jars", { method: "POST" })
((call_expression
   function: [(identifier) @_fetch (member_expression) @_fetch (await_expression (_) @_fetch)]
   arguments: (arguments . (_) @key . (object (pair key: (_) @_option value: (_) @verb)))) @require
  (#match? @_option "^.?method.?$")
  (#resolves-to? @_fetch "fetch" "window.fetch" "globalThis.fetch" "node-fetch" "cross-fetch" "undici.fetch" "$fetch"
    "useFetch" "useLazyFetch" "ofetch.ofetch" "ofetch.$fetch")
  (#set! space "url"))

; fetch("/api/jars", options), whose method may be any
((call_expression
   function: [(identifier) @_fetch (member_expression) @_fetch (await_expression (_) @_fetch)]
   arguments: (arguments . (_) @key . (_) @_options)) @require
  (#resolves-to? @_fetch "fetch" "window.fetch" "globalThis.fetch" "node-fetch" "cross-fetch" "undici.fetch" "$fetch"
    "useFetch" "useLazyFetch" "ofetch.ofetch" "ofetch.$fetch")
  (#match? @_options "^[^{]|[{,]\\s*(method\\s*[,}]|[.]{3})")
  (#not-match? @_options "[{,]\\s*[\"']?method[\"']?\\s*:")
  (#set! space "url") (#set! likely))

; apiFetch("/jars"), a wrapper that may put anything before the path
((call_expression
   function: [(identifier) @_wrapper (await_expression (identifier) @_wrapper)]
   arguments: (arguments . [(string) (template_string)] @key .)) @require
  (#match? @_wrapper "^(api|auth\\w*|json|http|app|base)Fetch$")
  (#set! space "url") (#set! key ".{}") (#set! verb "GET") (#set! likely))
((call_expression
   function: [(identifier) @_wrapper (await_expression (identifier) @_wrapper)]
   arguments: (arguments . [(string) (template_string)] @key . (object (pair key: (_) @_option value: (_) @verb))))
  @require
  (#eq? @_option "method")
  (#match? @_wrapper "^(api|auth\\w*|json|http|app|base)Fetch$")
  (#set! space "url") (#set! key ".{}") (#set! likely))

; new URL("/api/jars", base), new Request("/api/jars")
((new_expression constructor: (identifier) @_class arguments: (arguments . (_) @string.hole)) @string
  (#any-of? @_class "URL" "Request"))
