; An ERB template is one Ruby program: its tags, in order.

(template) @def.template
(comment_directive) @doc

([(directive (code) @inject) (output_directive (code) @inject)]
  (#set! language "ruby")
  (#set! combined)
  (#set! after "\n"))

; In a Rails application, views/stories/_form.html.erb is "stories/form", and runs for the controller of "stories".
; components/card.html.erb runs for the class in components/card.rb.
((template) @provide
  (#set! path "(?:^|/)(?:views/(.*/)_?|(components/(?:.*/)?))([^/.]+)[^/]*$")
  (#set! key "{1}{2}{3}")
  (#set! space "rails-view"))
((template . (_) @_first) @extension
  (#spell! @owner @_first)
  (#spell! @owner "")
  (#spell! @require @owner)
  (#set! path "(?:^|/)(?:views/(.*)/|(components/(?:.*/)?[^/.]+))[^/]*$")
  (#set! key "{1}{2}")
  (#set! likely)
  (#set! optional)
  (#set! space "rails-controller"))
