<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
  <page>
    <title>Saltmarsh Light</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>101</id>
      <timestamp>2024-03-02T09:14:00Z</timestamp>
      <contributor><username>Beacon 7</username></contributor>
      <text xml:space="preserve">'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It guides fishing boats past a shifting sandbank.

[[Category:Lighthouses]]</text>
    </revision>
    <revision>
      <id>102</id>
      <timestamp>2024-03-02T09:26:00Z</timestamp>
      <contributor><username>Beacon 7</username></contributor>
      <text xml:space="preserve">{{Infobox lighthouse
| height = 31 metres
| first_lit = 1871
}}
'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It guides fishing boats past a shifting sandbank.

[[Category:Lighthouses]]</text>
    </revision>
    <revision>
      <id>103</id>
      <timestamp>2024-03-11T10:41:00Z</timestamp>
      <contributor><username>Granite Steps</username></contributor>
      <text xml:space="preserve">{{Infobox lighthouse
| height = 31 metres
| first_lit = 1871
}}
'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It guides fishing boats past a shifting sandbank.

== Construction ==
The [[granite tower]] replaced a wooden beacon that was lost in a winter gale. Its blocks were cut in a coastal quarry and carried across the marsh on a [[horse tramway]]. The foundations rest on two hundred oak piles, driven through the mud into firm clay. Work stopped at every spring tide, and the tower took four summers to finish.

[[Category:Lighthouses]]</text>
    </revision>
    <revision>
      <id>104</id>
      <timestamp>2024-03-13T14:01:00Z</timestamp>
      <contributor><username>Tidy Commas</username></contributor>
      <text xml:space="preserve">{{Infobox lighthouse
| height = 31 metres
| first_lit = 1871
}}
'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It guides fishing boats past a shifting sandbank.

== Construction ==
The [[granite tower]] replaced a wooden beacon that was lost in a Winter gale. Its blocks were cut in a coastal quarry and carried across the marsh on a [[horse tramway]]. The foundations rest on two hundred oak piles, driven through the mud into firm clay. Work stopped at every spring tide, and the tower took four summers to finish.

[[Category:Lighthouses]]</text>
    </revision>
    <revision>
      <id>105</id>
      <timestamp>2024-03-18T16:11:00Z</timestamp>
      <contributor><ip>192.0.2.14</ip></contributor>
      <text xml:space="preserve">{{Infobox lighthouse
| height = 31 metres
| first_lit = 1871
}}
'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It guides fishing boats past a shifting sandbank. The lamp is powered by trained seagulls.

== Construction ==
The [[granite tower]] replaced a wooden beacon that was lost in a Winter gale. Its blocks were cut in a coastal quarry and carried across the marsh on a [[horse tramway]]. The foundations rest on two hundred oak piles, driven through the mud into firm clay. Work stopped at every spring tide, and the tower took four summers to finish.

[[Category:Lighthouses]]</text>
    </revision>
    <revision>
      <id>106</id>
      <timestamp>2024-03-18T16:15:00Z</timestamp>
      <contributor><username>Patrol 3</username></contributor>
      <text xml:space="preserve">{{Infobox lighthouse
| height = 31 metres
| first_lit = 1871
}}
'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It guides fishing boats past a shifting sandbank.

== Construction ==
The [[granite tower]] replaced a wooden beacon that was lost in a Winter gale. Its blocks were cut in a coastal quarry and carried across the marsh on a [[horse tramway]]. The foundations rest on two hundred oak piles, driven through the mud into firm clay. Work stopped at every spring tide, and the tower took four summers to finish.

[[Category:Lighthouses]]</text>
    </revision>
    <revision>
      <id>107</id>
      <timestamp>2024-04-08T21:25:00Z</timestamp>
      <contributor><username>Prism and Wick</username></contributor>
      <text xml:space="preserve">{{Infobox lighthouse
| height = 31 metres
| first_lit = 1871
}}
'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It guides fishing boats past a shifting sandbank.

== Construction ==
The [[granite tower]] replaced a wooden beacon that was lost in a Winter gale. Its blocks were cut in a coastal quarry and carried across the marsh on a [[horse tramway]]. The foundations rest on two hundred oak piles, driven through the mud into firm clay. Work stopped at every spring tide, and the tower took four summers to finish.

== Lens ==
The lantern holds a rotating [[Fresnel lens]] that floats on a [[mercury bath]]. A clockwork motor turned it, and the keepers wound the weight up the tower every two hours. The paraffin burner gave way to an electric lamp when a cable reached the marsh. The light shows two white flashes every fifteen seconds, and can be seen for 18 nautical miles.

[[Category:Lighthouses]]</text>
    </revision>
    <revision>
      <id>108</id>
      <timestamp>2024-04-08T21:32:00Z</timestamp>
      <contributor><username>Prism and Wick</username></contributor>
      <text xml:space="preserve">{{Infobox lighthouse
| height = 31 metres
| first_lit = 1871
}}
'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It guides fishing boats past a shifting sandbank.

== Construction ==
The [[granite tower]] replaced a wooden beacon that was lost in a Winter gale. Its blocks were cut in a coastal quarry and carried across the marsh on a [[horse tramway]]. The foundations rest on two hundred oak piles, driven through the mud into firm clay. Work stopped at every spring tide, and the tower took four summers to finish.

== Lens ==
The lantern holds a rotating [[Fresnel lens]] that floats on a [[mercury bath]]. A clockwork motor turned it, and the keepers wound the weight up the tower every two hours. The paraffin burner gave way to an electric lamp when a cable reached the marsh. The light shows two white flashes every fifteen seconds, and can be seen for 18 nautical miles.&lt;ref&gt;List of lights, volume 2.&lt;/ref&gt;

[[Category:Lighthouses]]</text>
    </revision>
    <revision>
      <id>109</id>
      <timestamp>2024-04-24T22:17:00Z</timestamp>
      <contributor><username>Marsh Tales</username></contributor>
      <text xml:space="preserve">{{Infobox lighthouse
| height = 31 metres
| first_lit = 1871
}}
'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It guides fishing boats past a shifting sandbank.

== Construction ==
The [[granite tower]] replaced a wooden beacon that was lost in a Winter gale. Its blocks were cut in a coastal quarry and carried across the marsh on a [[horse tramway]]. The foundations rest on two hundred oak piles, driven through the mud into firm clay. Work stopped at every spring tide, and the tower took four summers to finish. Smugglers hid brandy in a secret tunnel under the tower.

== Lens ==
The lantern holds a rotating [[Fresnel lens]] that floats on a [[mercury bath]]. A clockwork motor turned it, and the keepers wound the weight up the tower every two hours. The paraffin burner gave way to an electric lamp when a cable reached the marsh. The light shows two white flashes every fifteen seconds, and can be seen for 18 nautical miles.&lt;ref&gt;List of lights, volume 2.&lt;/ref&gt;

[[Category:Lighthouses]]</text>
    </revision>
    <revision>
      <id>110</id>
      <timestamp>2024-05-07T04:57:00Z</timestamp>
      <contributor><ip>198.51.100.8</ip></contributor>
      <text xml:space="preserve">{{Infobox lighthouse
| height = 31 metres
| first_lit = 1874
}}
'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It guides fishing boats past a shifting sandbank.

== Construction ==
The [[granite tower]] replaced a wooden beacon that was lost in a Winter gale. Its blocks were cut in a coastal quarry and carried across the marsh on a [[horse tramway]]. The foundations rest on two hundred oak piles, driven through the mud into firm clay. Work stopped at every spring tide, and the tower took four summers to finish. Smugglers hid brandy in a secret tunnel under the tower.

== Lens ==
The lantern holds a rotating [[Fresnel lens]] that floats on a [[mercury bath]]. A clockwork motor turned it, and the keepers wound the weight up the tower every two hours. The paraffin burner gave way to an electric lamp when a cable reached the marsh. The light shows two white flashes every fifteen seconds, and can be seen for 18 nautical miles.&lt;ref&gt;List of lights, volume 2.&lt;/ref&gt;

[[Category:Lighthouses]]</text>
    </revision>
    <revision>
      <id>111</id>
      <timestamp>2024-05-26T06:27:00Z</timestamp>
      <contributor><username>Proud Local</username></contributor>
      <text xml:space="preserve">{{Infobox lighthouse
| height = 31 metres
| first_lit = 1874
}}
'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It is the oldest lighthouse on the coast. It guides fishing boats past a shifting sandbank.

== Construction ==
The [[granite tower]] replaced a wooden beacon that was lost in a Winter gale. Its blocks were cut in a coastal quarry and carried across the marsh on a [[horse tramway]]. The foundations rest on two hundred oak piles, driven through the mud into firm clay. Work stopped at every spring tide, and the tower took four summers to finish. Smugglers hid brandy in a secret tunnel under the tower.

== Lens ==
The lantern holds a rotating [[Fresnel lens]] that floats on a [[mercury bath]]. A clockwork motor turned it, and the keepers wound the weight up the tower every two hours. The paraffin burner gave way to an electric lamp when a cable reached the marsh. The light shows two white flashes every fifteen seconds, and can be seen for 18 nautical miles.&lt;ref&gt;List of lights, volume 2.&lt;/ref&gt;

[[Category:Lighthouses]]</text>
    </revision>
    <revision>
      <id>112</id>
      <timestamp>2024-05-26T07:05:00Z</timestamp>
      <contributor><username>Granite Steps</username></contributor>
      <text xml:space="preserve">{{Infobox lighthouse
| height = 31 metres
| first_lit = 1874
}}
'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It guides fishing boats past a shifting sandbank.

== Construction ==
The [[granite tower]] replaced a wooden beacon that was lost in a Winter gale. Its blocks were cut in a coastal quarry and carried across the marsh on a [[horse tramway]]. The foundations rest on two hundred oak piles, driven through the mud into firm clay. Work stopped at every spring tide, and the tower took four summers to finish. Smugglers hid brandy in a secret tunnel under the tower.

== Lens ==
The lantern holds a rotating [[Fresnel lens]] that floats on a [[mercury bath]]. A clockwork motor turned it, and the keepers wound the weight up the tower every two hours. The paraffin burner gave way to an electric lamp when a cable reached the marsh. The light shows two white flashes every fifteen seconds, and can be seen for 18 nautical miles.&lt;ref&gt;List of lights, volume 2.&lt;/ref&gt;

[[Category:Lighthouses]]</text>
    </revision>
    <revision>
      <id>113</id>
      <timestamp>2024-05-26T08:00:00Z</timestamp>
      <contributor><username>Proud Local</username></contributor>
      <text xml:space="preserve">{{Infobox lighthouse
| height = 31 metres
| first_lit = 1874
}}
'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It is the oldest lighthouse on the coast. It guides fishing boats past a shifting sandbank.

== Construction ==
The [[granite tower]] replaced a wooden beacon that was lost in a Winter gale. Its blocks were cut in a coastal quarry and carried across the marsh on a [[horse tramway]]. The foundations rest on two hundred oak piles, driven through the mud into firm clay. Work stopped at every spring tide, and the tower took four summers to finish. Smugglers hid brandy in a secret tunnel under the tower.

== Lens ==
The lantern holds a rotating [[Fresnel lens]] that floats on a [[mercury bath]]. A clockwork motor turned it, and the keepers wound the weight up the tower every two hours. The paraffin burner gave way to an electric lamp when a cable reached the marsh. The light shows two white flashes every fifteen seconds, and can be seen for 18 nautical miles.&lt;ref&gt;List of lights, volume 2.&lt;/ref&gt;

[[Category:Lighthouses]]</text>
    </revision>
    <revision>
      <id>114</id>
      <timestamp>2024-05-26T08:21:00Z</timestamp>
      <contributor><username>Granite Steps</username></contributor>
      <text xml:space="preserve">{{Infobox lighthouse
| height = 31 metres
| first_lit = 1874
}}
'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It guides fishing boats past a shifting sandbank.

== Construction ==
The [[granite tower]] replaced a wooden beacon that was lost in a Winter gale. Its blocks were cut in a coastal quarry and carried across the marsh on a [[horse tramway]]. The foundations rest on two hundred oak piles, driven through the mud into firm clay. Work stopped at every spring tide, and the tower took four summers to finish. Smugglers hid brandy in a secret tunnel under the tower.

== Lens ==
The lantern holds a rotating [[Fresnel lens]] that floats on a [[mercury bath]]. A clockwork motor turned it, and the keepers wound the weight up the tower every two hours. The paraffin burner gave way to an electric lamp when a cable reached the marsh. The light shows two white flashes every fifteen seconds, and can be seen for 18 nautical miles.&lt;ref&gt;List of lights, volume 2.&lt;/ref&gt;

[[Category:Lighthouses]]</text>
    </revision>
    <revision>
      <id>115</id>
      <timestamp>2024-05-26T11:31:00Z</timestamp>
      <contributor><username>Proud Local</username></contributor>
      <text xml:space="preserve">{{Infobox lighthouse
| height = 31 metres
| first_lit = 1874
}}
'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It is the oldest lighthouse on the coast. It guides fishing boats past a shifting sandbank.

== Construction ==
The [[granite tower]] replaced a wooden beacon that was lost in a Winter gale. Its blocks were cut in a coastal quarry and carried across the marsh on a [[horse tramway]]. The foundations rest on two hundred oak piles, driven through the mud into firm clay. Work stopped at every spring tide, and the tower took four summers to finish. Smugglers hid brandy in a secret tunnel under the tower.

== Lens ==
The lantern holds a rotating [[Fresnel lens]] that floats on a [[mercury bath]]. A clockwork motor turned it, and the keepers wound the weight up the tower every two hours. The paraffin burner gave way to an electric lamp when a cable reached the marsh. The light shows two white flashes every fifteen seconds, and can be seen for 18 nautical miles.&lt;ref&gt;List of lights, volume 2.&lt;/ref&gt;

[[Category:Lighthouses]]</text>
    </revision>
    <revision>
      <id>116</id>
      <timestamp>2024-05-26T11:47:00Z</timestamp>
      <contributor><username>Patrol 3</username></contributor>
      <text xml:space="preserve">{{Infobox lighthouse
| height = 31 metres
| first_lit = 1874
}}
'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It guides fishing boats past a shifting sandbank.

== Construction ==
The [[granite tower]] replaced a wooden beacon that was lost in a Winter gale. Its blocks were cut in a coastal quarry and carried across the marsh on a [[horse tramway]]. The foundations rest on two hundred oak piles, driven through the mud into firm clay. Work stopped at every spring tide, and the tower took four summers to finish. Smugglers hid brandy in a secret tunnel under the tower.

== Lens ==
The lantern holds a rotating [[Fresnel lens]] that floats on a [[mercury bath]]. A clockwork motor turned it, and the keepers wound the weight up the tower every two hours. The paraffin burner gave way to an electric lamp when a cable reached the marsh. The light shows two white flashes every fifteen seconds, and can be seen for 18 nautical miles.&lt;ref&gt;List of lights, volume 2.&lt;/ref&gt;

[[Category:Lighthouses]]</text>
    </revision>
    <revision>
      <id>117</id>
      <timestamp>2024-06-28T12:02:00Z</timestamp>
      <contributor><username>Curlew Count</username></contributor>
      <text xml:space="preserve">{{Infobox lighthouse
| height = 31 metres
| first_lit = 1874
}}
'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It guides fishing boats past a shifting sandbank.

== Construction ==
The [[granite tower]] replaced a wooden beacon that was lost in a Winter gale. Its blocks were cut in a coastal quarry and carried across the marsh on a [[horse tramway]]. The foundations rest on two hundred oak piles, driven through the mud into firm clay. Work stopped at every spring tide, and the tower took four summers to finish. Smugglers hid brandy in a secret tunnel under the tower.

== Lens ==
The lantern holds a rotating [[Fresnel lens]] that floats on a [[mercury bath]]. A clockwork motor turned it, and the keepers wound the weight up the tower every two hours. The paraffin burner gave way to an electric lamp when a cable reached the marsh. The light shows two white flashes every fifteen seconds, and can be seen for 18 nautical miles.&lt;ref&gt;List of lights, volume 2.&lt;/ref&gt;

== Nature reserve ==
Since the light was automated, the keepers' cottages have housed a [[bird observatory]]. Volunteers count [[migrating waders]] from the gallery each autumn, and ring the small birds that the beam draws in on foggy nights. The surrounding marsh is a protected reserve. Visitors may cross it on a raised boardwalk, which is closed during the nesting season.

[[Category:Lighthouses]]</text>
    </revision>
    <revision>
      <id>118</id>
      <timestamp>2024-07-22T16:22:00Z</timestamp>
      <contributor><username>Granite Steps</username></contributor>
      <text xml:space="preserve">{{Infobox lighthouse
| height = 31 metres
| first_lit = 1874
}}
'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It guides fishing boats past a shifting sandbank.

== Construction ==
The [[granite tower]] replaced a wooden beacon that was lost in a Winter gale. Its blocks were cut in a coastal quarry and carried across the marsh on a [[horse tramway]]. The foundations rest on two hundred oak piles, driven through the mud into firm clay. Work stopped at every spring tide, and the tower took four summers to finish.

== Lens ==
The lantern holds a rotating [[Fresnel lens]] that floats on a [[mercury bath]]. A clockwork motor turned it, and the keepers wound the weight up the tower every two hours. The paraffin burner gave way to an electric lamp when a cable reached the marsh. The light shows two white flashes every fifteen seconds, and can be seen for 18 nautical miles.&lt;ref&gt;List of lights, volume 2.&lt;/ref&gt;

== Nature reserve ==
Since the light was automated, the keepers' cottages have housed a [[bird observatory]]. Volunteers count [[migrating waders]] from the gallery each autumn, and ring the small birds that the beam draws in on foggy nights. The surrounding marsh is a protected reserve. Visitors may cross it on a raised boardwalk, which is closed during the nesting season.

[[Category:Lighthouses]]</text>
    </revision>
    <revision>
      <id>119</id>
      <timestamp>2024-07-30T16:55:00Z</timestamp>
      <contributor><ip>203.0.113.5</ip></contributor>
      <text xml:space="preserve"></text>
    </revision>
    <revision>
      <id>120</id>
      <timestamp>2024-07-30T16:57:00Z</timestamp>
      <contributor><username>Patrol 3</username></contributor>
      <text xml:space="preserve">{{Infobox lighthouse
| height = 31 metres
| first_lit = 1874
}}
'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It guides fishing boats past a shifting sandbank.

== Construction ==
The [[granite tower]] replaced a wooden beacon that was lost in a Winter gale. Its blocks were cut in a coastal quarry and carried across the marsh on a [[horse tramway]]. The foundations rest on two hundred oak piles, driven through the mud into firm clay. Work stopped at every spring tide, and the tower took four summers to finish.

== Lens ==
The lantern holds a rotating [[Fresnel lens]] that floats on a [[mercury bath]]. A clockwork motor turned it, and the keepers wound the weight up the tower every two hours. The paraffin burner gave way to an electric lamp when a cable reached the marsh. The light shows two white flashes every fifteen seconds, and can be seen for 18 nautical miles.&lt;ref&gt;List of lights, volume 2.&lt;/ref&gt;

== Nature reserve ==
Since the light was automated, the keepers' cottages have housed a [[bird observatory]]. Volunteers count [[migrating waders]] from the gallery each autumn, and ring the small birds that the beam draws in on foggy nights. The surrounding marsh is a protected reserve. Visitors may cross it on a raised boardwalk, which is closed during the nesting season.

[[Category:Lighthouses]]</text>
    </revision>
    <revision>
      <id>121</id>
      <timestamp>2024-09-10T01:17:00Z</timestamp>
      <contributor><username>Curlew Count</username></contributor>
      <text xml:space="preserve">{{Infobox lighthouse
| height = 31 metres
| first_lit = 1874
}}
'''Saltmarsh Light''' is an invented [[lighthouse]] at the mouth of a tidal estuary. It guides fishing boats past a shifting sandbank.

== Construction ==
The [[granite tower]] replaced a wooden beacon that was lost in a Winter gale. Its blocks were cut in a coastal quarry and carried across the marsh on a [[horse tramway]]. The foundations rest on two hundred oak piles, driven through the mud into firm clay. Work stopped at every spring tide, and the tower took four summers to finish.

== Lens ==
The lantern holds a rotating [[Fresnel lens]] that floats on a [[mercury bath]]. A clockwork motor turned it, and the keepers wound the weight up the tower every two hours. The paraffin burner gave way to an electric lamp when a cable reached the marsh. The light shows two white flashes every fifteen seconds, and can be seen for 18 nautical miles.&lt;ref&gt;List of lights, volume 2.&lt;/ref&gt;

== Nature reserve ==
Since the light was automated, the keepers' cottages have housed a [[bird observatory]]. Volunteers count [[migrating waders]] from the gallery each autumn, and ring the small birds that the beam draws in on foggy nights. The surrounding marsh is a protected reserve. Visitors may cross it on a raised boardwalk, which is closed during the nesting season. Coastal erosion now threatens the sea wall.

[[Category:Lighthouses]]</text>
    </revision>
  </page>
</mediawiki>
