from words.rebuild.cities import table_lines


def town(number, name, population, zone, *other_names):
    return {
        "geonameid": number,
        "name": name,
        "population": population,
        "timezone": zone,
        "countrycode": "US" if zone.startswith("America") else "GB",
        "admin1code": "VA",
        "alternatenames": other_names,
    }


def test_a_former_name_stays_with_the_large_city_that_has_it_now():
    towns = [
        town(1, "Richmond", 220_000, "America/New_York", "Manchester", "RIC", "Ричмонд"),
        town(2, "Manchester", 560_000, "Europe/London"),
        town(3, "Ely", 20_000, "Europe/London"),
    ]
    assert table_lines(towns) == [
        "Europe/London\tGB\t\t560000\tmanchester\n",
        "America/New_York\tUS\tVA\t220000\trichmond\tричмонд\n",
    ]
