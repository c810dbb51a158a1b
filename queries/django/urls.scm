; URL configurations: the routes, and in the space "django-name" the names that they go by.

; ---- Routes

; path("boats/<int:pk>/", views.detail)
((call function: (_) @_path arguments: (argument_list . (_) @key . (_) @value)) @provide
  (#not-match? @value "^(view=)?([a-z_.]*include[(]|[(\\[])|[.]urls$")
  (#resolves-to? @_path "django.urls.path" "django.urls.re_path" "django.conf.urls.url")
  (#set! space "url"))

; path(_("about/"), ...) is listed in the source's language.
((call
  function: (_) @_path
  arguments: (argument_list . (call function: (_) @_translate arguments: (_ . (string) @string.hole .)) @string))
  (#any-of? @_translate "_" "gettext_lazy")
  (#resolves-to? @_path "django.urls.path" "django.urls.re_path"))

; path("admin/", admin.site.urls)
((call function: (_) @_path arguments: (argument_list . (_) @key . (attribute attribute: (_) @_urls) @value)) @provide
  (#eq? @_urls "urls")
  (#resolves-to? @_path "django.urls.path" "django.urls.re_path" "django.conf.urls.url")
  (#set! space "url")
  (#set! key "{}{*rest}"))

; path("boats/", login_required(BoatList.as_view())) serves the class's get() and post() too.
((call
  function: (_) @_path
  arguments: (argument_list . (_) @key .
    [(call function: (attribute object: (_) @value attribute: (_) @_as_view))
     (call arguments: (argument_list . (call function: (attribute object: (_) @value attribute: (_) @_as_view))))]))
  @mount
  (#eq? @_as_view "as_view")
  (#resolves-to? @_path "django.urls.path" "django.urls.re_path" "django.conf.urls.url")
  (#not-comes-from? @value "rest_framework.viewsets")
  (#set! space "url"))

((class_definition
  name: (_) @_class
  body: (block [(function_definition name: (_) @verb) @provide
                (decorated_definition (function_definition name: (_) @verb) @provide)]))
  (#any-of? @verb "get" "post" "put" "patch" "delete" "head" "options")
  (#comes-from? @_class
    "django.views" "django.contrib.auth.views" "rest_framework.views" "rest_framework.generics")
  (#not-comes-from? @_class "rest_framework.viewsets")
  (#spell! @verb)
  (#set! space "url")
  (#set! mounted))

; ---- Prefixes. What an include() holds is mounted where it stands, and so takes the prefix around it.

; path("fleet/", include(...))
((call function: (_) @_path arguments: (argument_list . (_) @key . (_) @within)) @group
  (#match? @within "^(view=)?([a-z_.]*include[(]|[(\\[])")
  (#resolves-to? @_path "django.urls.path" "django.urls.re_path" "django.conf.urls.url")
  (#set! space "url"))

; i18n_patterns(path(...)) serves /en/...
((call function: (_) @_translated arguments: (_) @within @group)
  (#not-match? @within "prefix_default_language *= *False")
  (#resolves-to? @_translated "django.conf.urls.i18n.i18n_patterns")
  (#set! space "url")
  (#set! key "{language}/"))

; include("boats.urls"), include(extra_patterns), include(("boats.urls", "boats"))
((call
  function: (_) @_include
  arguments: (argument_list .
    [(string) @value (identifier) @value (attribute) @value (call) @value
     (tuple . [(string) (identifier) (attribute) (call)] @value)])) @mount
  (#not-match? @value "router[.]urls$")
  (#resolves-to? @_include "django.urls.include" "django.conf.urls.include")
  (#set! space "url"))

; urlpatterns = [*boat_patterns] + crews.urlpatterns
([(list (list_splat [(identifier) (attribute)] @value @mount))
  (binary_operator [(identifier) (attribute)] @value @mount)
  (augmented_assignment right: [(identifier) (attribute)] @value @mount)]
  (#match? @value "(?i)(patterns|_urls)$")
  (#set! space "url"))

; api_patterns += [...], api_patterns.append(...)
([(augmented_assignment left: (identifier) @receiver right: (_) @within)
  (call function: (attribute object: (identifier) @receiver) arguments: (_) @within)] @group
  (#match? @within "^[(\\[\\s]*((re_)?path|url)[(]")
  (#set! space "url"))

; ---- Names

; path("<int:pk>/", views.show, name="detail")
((call
  function: (_) @_path
  arguments: (argument_list . (_) . (_) @value (keyword_argument name: (_) @_label value: (_) @key))) @provide
  (#eq? @_label "name")
  (#resolves-to? @_path "django.urls.path" "django.urls.re_path" "django.conf.urls.url")
  (#set! space "django-name"))

; app_name = "boats"
((module (expression_statement (assignment left: (identifier) @_name right: (_) @key)) @group) @within
  (#eq? @_name "app_name")
  (#set! space "django-name")
  (#set! key "{}:"))

; include((patterns, "boats"), namespace="fleet") answers to both names.
((call
  function: (_) @_include
  arguments: [(argument_list . (tuple . (_) @within . (_) @key))
              (argument_list . (tuple . (_) @within) (keyword_argument value: (_) @key))]) @group
  (#resolves-to? @_include "django.urls.include" "django.conf.urls.include")
  (#set! space "django-name")
  (#set! key "{}:"))

; include("boats.urls", namespace="fleet")
((call
  function: (_) @_include
  arguments: (argument_list . [(string) (identifier) (attribute)] @value (keyword_argument value: (_) @key))) @mount
  (#resolves-to? @_include "django.urls.include" "django.conf.urls.include")
  (#set! space "django-name")
  (#set! key "{}:")
  (#set! replaces))

; Names are mounted and grouped wherever routes are.
((call
  function: (_) @_include
  arguments: (argument_list . [(string) (identifier) (attribute) (call)] @value @mount))
  (#not-match? @value "router[.]urls$")
  (#resolves-to? @_include "django.urls.include" "django.conf.urls.include")
  (#set! space "django-name"))
((call
  function: (_) @_include
  arguments: (argument_list . (tuple . [(string) (identifier) (attribute) (call)] @value @mount)))
  (#not-match? @value "router[.]urls$")
  (#resolves-to? @_include "django.urls.include" "django.conf.urls.include")
  (#set! space "django-name"))

([(list (list_splat [(identifier) (attribute)] @value @mount))
  (binary_operator [(identifier) (attribute)] @value @mount)
  (augmented_assignment right: [(identifier) (attribute)] @value @mount)]
  (#match? @value "(?i)(patterns|_urls)$")
  (#set! space "django-name"))

([(augmented_assignment left: (identifier) @receiver right: (_) @within)
  (call function: (attribute object: (identifier) @receiver) arguments: (_) @within)] @group
  (#match? @within "^[(\\[\\s]*((re_)?path|url)[(]")
  (#set! space "django-name"))

; redirect(reverse("boats:detail")) sends the client on to that view.
((call
  function: (_) @_redirect
  arguments: (argument_list . (call function: (_) @_reverse arguments: (argument_list . (_) @key)) @require))
  (#match? @_redirect "[Rr]edirect$")
  (#resolves-to? @_reverse "django.urls.reverse" "django.urls.reverse_lazy" "django.shortcuts.reverse")
  (#set! space "django-name"))

; Anywhere else, reverse("boats:detail") names a view, and does not run it.
((call function: (_) @_reverse arguments: (argument_list . (_) @key)) @require
  (#resolves-to? @_reverse
    "django.urls.reverse" "django.urls.reverse_lazy" "django.shortcuts.reverse"
    "rest_framework.reverse.reverse" "rest_framework.reverse.reverse_lazy")
  (#set! space "django-name")
  (#set! kind "str"))

; redirect("boats:detail") takes URLs too.
((call function: (_) @_redirect arguments: (argument_list . (string) @key)) @require
  (#not-match? @key "[/.]")
  (#resolves-to? @_redirect "django.shortcuts.redirect")
  (#set! space "django-name"))

; RedirectView.as_view(pattern_name="home"), LOGIN_URL = "login"
(([(keyword_argument name: (_) @_label value: (string) @key)
   (assignment left: (identifier) @_label right: (string) @key)] @require)
  (#any-of? @_label
    "pattern_name" "view_name" "login_url" "next_page" "LOGIN_URL" "LOGIN_REDIRECT_URL" "LOGOUT_REDIRECT_URL")
  (#set! space "django-name")
  (#set! kind "str")
  (#set! optional))
