; The routes of Django, Flask and Starlette, which a page names and does not run.

; {% url "boats:detail" boat.pk %}, and in Jinja {{ url("boats:detail") }}
((code) @_code
  (#split! @_code "(?:^\\s*url\\s+|\\burl[(]\\s*)[\"'](?<require>(?<key>[^\"']+))[\"']")
  (#set! space "django-name")
  (#set! kind "str"))

; {{ url_for("owls.show", ring=1) }}
((code) @_code
  (#split! @_code "\\burl_for[(]\\s*[\"'](?<require>(?<key>[^\"']+))[\"']")
  (#not-match? @key "static$")
  (#set! space "endpoint")
  (#set! kind "str"))
