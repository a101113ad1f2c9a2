version: v2
lint:
  use:
    - STANDARD
breaking:
  use:
    - FILE
  except:
    # Release 1 had no go_package, so each Go user gave their own, and that still wins.
    - FILE_SAME_GO_PACKAGE
