site_name: Rulepress
