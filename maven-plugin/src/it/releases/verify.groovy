import io.github.worldlint.maven.Fixture

def (declared, named, other, unknown) = new Fixture(basedir).builds()
assert declared.contains('for 1.21.1 to 1.21.5: ')
assert named.contains('for 1.21.1 and 1.21.4: ')
assert other.contains('[game-version]') && other.contains('`-Dworldlint.releases=1.21')
assert !other.contains('--release')
assert unknown.contains('1.12') && !unknown.contains('Checked')
