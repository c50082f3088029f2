import gc


def main() -> None:
    # Importing makes many objects and no garbage.
    gc.disable()
    from rulepress import cli

    gc.freeze()
    gc.enable()
    cli.main()


if __name__ == "__main__":
    main()
