### What `outflank serve` lays over an author's page. The problems themselves stay in English.

preview-errors = { $count ->
        [1] The course has an error
        [one] The course has { $count } error
       *[other] The course has { $count } errors
    }
preview-warnings = { $count ->
        [1] The course has a warning
        [one] The course has { $count } warning
       *[other] The course has { $count } warnings
    }
preview-advice = This clears by itself when you save a fix.
preview-hide = Hide
# Marks a warning that is listed among errors.
preview-warning = Warning: { $message }
# The title of the empty page that stands behind the errors until the first good build.
preview-title = Outflank preview
preview-localhost-only = The preview answers only to localhost.
