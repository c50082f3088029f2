<?xml version="1.0" encoding="UTF-8"?>
{#- The one at the root lists every language, as search engines look for no other. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{%- for code, language_site in rulepress.languages.items() if rulepress.site_url and (code == rulepress.language or config.site_url == rulepress.site_url) %}
{%- for name, page in language_site.pages.items() %}
<url><loc>{{ (rulepress.site_url ~ page.url | urlencode) | e }}</loc>
{%- for other, twin in rulepress.languages.items() if rulepress.languages | length > 1 and name in twin.pages %}
<xhtml:link rel="alternate" hreflang="{{ other }}" href="{{ (rulepress.site_url ~ twin.pages[name].url | urlencode) | e }}"/>
{%- endfor %}
</url>
{%- endfor %}
{%- endfor %}
</urlset>
