<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE html>
{% set language = composer.language | replace("_", "-") %}
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="{{ language }}" xml:lang="{{ language }}" dir="{{ composer.direction }}">
<head>
<meta charset="utf-8"/>
<title>{{ title | trim or composer.game.name }}</title>
<link rel="stylesheet" href="style.css"/>
{% if css | trim %}
<style>{{ css }}</style>
{% endif %}
</head>
{{ body }}
</html>
