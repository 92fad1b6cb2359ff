# Built by `./dev strings` from the strings.yaml files.
{}
