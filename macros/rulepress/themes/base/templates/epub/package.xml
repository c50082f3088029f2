<?xml version="1.0" encoding="utf-8"?>
{% set manifest = composer.game.manifest %}
{% set language = composer.language | replace("_", "-") %}
<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="identifier" xml:lang="{{ language }}">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="identifier">urn:uuid:{{ identifier }}</dc:identifier>
<dc:title>{{ composer.title | trim or composer.game.name }}</dc:title>
<dc:language>{{ language }}</dc:language>
{% for author in composer.authors if author | trim %}
<dc:creator>{{ author }}</dc:creator>
{% endfor %}
{# The ISBN is that of the printed book: an e-book may not go by it. #}
{% for name, value in {"publisher": text(manifest.publisher), "rights": text(manifest.licence), "description": description or text(manifest.tagline), "source": isbn and "urn:isbn:" ~ isbn}.items() if value | trim %}
<dc:{{ name }}>{{ value }}</dc:{{ name }}>
{% endfor %}
<meta property="dcterms:modified">{{ modified }}T00:00:00Z</meta>
<meta name="cover" content="cover"/>
<meta property="schema:accessMode">textual</meta>
{% if has_pictures %}
<meta property="schema:accessMode">visual</meta>
{% endif %}
<meta property="schema:accessModeSufficient">textual{{ "" if all_described else ",visual" }}</meta>
{% for feature in ("structuralNavigation", "tableOfContents", "readingOrder", "displayTransformability", has_pictures and all_described and "alternativeText") if feature %}
<meta property="schema:accessibilityFeature">{{ feature }}</meta>
{% endfor %}
<meta property="schema:accessibilityHazard">{{ "unknown" if may_move else "none" }}</meta>
<meta property="schema:accessibilitySummary">{{ phrase("ebook-access") }}{{ "" if all_described else " " ~ phrase("ebook-undescribed") }}</meta>
</metadata>
<manifest>
{% for file, type in media_types.items() %}
{% if file == cover %}
<item id="cover" href="{{ file }}" media-type="{{ type }}" properties="cover-image"/>
{% else %}
<item id="file-{{ loop.index }}" href="{{ file }}" media-type="{{ type }}"{% if file == "contents.xhtml" %} properties="nav"{% endif %}/>
{% endif %}
{% endfor %}
</manifest>
<spine page-progression-direction="{{ composer.direction }}">
{% for file in media_types %}
{% if file.endswith(".xhtml") %}
<itemref idref="file-{{ loop.index }}"/>
{% endif %}
{% endfor %}
</spine>
</package>
