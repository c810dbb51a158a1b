; What Next.js calls or reads by its name, and the pages that code leads to.

; export async function generateMetadata() {}, export const revalidate = 60
((export_statement
   declaration: [(function_declaration name: (_) @_name) (lexical_declaration (variable_declarator name: (_) @_name))])
  @entry
  (#any-of? @_name "getServerSideProps" "getStaticProps" "getStaticPaths" "generateMetadata" "generateStaticParams"
    "generateViewport" "generateImageMetadata" "generateSitemaps" "metadata" "viewport" "middleware" "revalidate"
    "dynamic" "dynamicParams" "runtime" "maxDuration" "fetchCache" "preferredRegion" "reportWebVitals"))

; export default function RootLayout() {}. A mark cannot ask for the file's path, so it goes by the usual names.
((export_statement "default" declaration: (_ name: (_) @_name)) @entry
  (#match? @_name "(Layout|Template|Loading|Error|NotFound|App|Document)$|^(middleware|proxy|sitemap|robots)$"))

; redirect("/jars"), router.push("/jars")
((call_expression function: (_) @_go arguments: (arguments . [(string) (template_string)] @key)) @require
  (#any-of? @_go "redirect" "permanentRedirect" "router.push" "router.replace" "router.prefetch")
  (#comes-from? @_go "next/navigation" "next/router")
  (#set! space "url") (#set! verb "GET"))
