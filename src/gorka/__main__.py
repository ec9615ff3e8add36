from gorka.cli import main

main()
