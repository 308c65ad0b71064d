from humorcity.cli import main

main(prog_name="humorcity")
